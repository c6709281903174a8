"""Sentences, and the spans of their words that might be chunks."""

from __future__ import annotations

from collections.abc import Iterator

from lbj_lang import Record

UNLIKELY = 0.001  # a lower chance lets in more gold chunks, and takes longer


class Sentence:
    """`joins` is the learner that scores whether a word continues the chunk before it."""

    def __init__(self, record: Record, joins) -> None:
        self.tokens: list[Record] = record.tokens
        self.gold = gold_chunks([token.chunk for token in self.tokens])
        chances = [joins.scores(token)["true"] for token in self.tokens[1:]]
        self.spans: list[Span] = [Span(self, *each) for each in plausible([0, *chances, 0])]

    def word(self, place: int) -> str:
        return self.tokens[place].form.lower() if 0 <= place < len(self.tokens) else ""

    def tag(self, place: int) -> str:
        return self.tokens[place].pos if 0 <= place < len(self.tokens) else ""

    def covering(self, token: Record) -> list[Span]:
        place = token.index()
        return [span for span in self.spans if span.first <= place <= span.last]


class Span:
    """The words from `first` to `last`, both included."""

    def __init__(self, sentence: Sentence, first: int, last: int) -> None:
        self.sentence: Sentence = sentence
        self.first: int = first
        self.last: int = last
        self.gold: str | None = sentence.gold.get((first, last))

    def __str__(self) -> str:
        words = self.sentence.tokens[self.first : self.last + 1]
        return f"{self.first}-{self.last} " + " ".join(word.form for word in words)


class Sentences:
    def __init__(self, reader, joins) -> None:
        self.reader, self.joins = reader, joins

    def __iter__(self) -> Iterator[Sentence]:
        return (Sentence(record, self.joins) for record in self.reader)


class Spans(Sentences):
    def __iter__(self) -> Iterator[Span]:
        return (span for sentence in super().__iter__() for span in sentence.spans)


def gold_chunks(tags: list[str]) -> dict[tuple[int, int], str]:
    """B-NP I-NP O B-VP gives {(0, 1): "NP", (3, 3): "VP"}."""
    chunks = {}
    for first, tag in enumerate(tags):
        if tag.startswith("B-"):
            last = first
            while last + 1 < len(tags) and tags[last + 1] == "I-" + tag[2:]:
                last += 1
            chunks[first, last] = tag[2:]
    return chunks


def plausible(joins: list[float]) -> Iterator[tuple[int, int]]:
    """The spans that may be joined inside and cut at both ends. Gap i comes before word i."""
    for first in range(len(joins) - 1):
        chance = 1 - joins[first]
        for last in range(first, len(joins) - 1):
            if chance * (1 - joins[last + 1]) > UNLIKELY:
                yield first, last
            chance *= joins[last + 1]
