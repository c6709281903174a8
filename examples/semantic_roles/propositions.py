"""Predicates and their possible arguments, from CoNLL-U with Universal Propositions' columns."""

from __future__ import annotations

from collections.abc import Iterator

from lbj_lang import Learner, Record


class Predicate:
    """Every other word of its sentence is a possible argument."""

    def __init__(self, word: Record, column: int) -> None:
        self.word: Record = word
        self.roleset: str = word.extra[0]
        self.arguments: list[Argument] = [
            Argument(self, other, other.extra[column])
            for other in word.parent().tokens
            if other is not word
        ]

    def __str__(self) -> str:
        return self.roleset


class Argument:
    def __init__(self, predicate: Predicate, word: Record, role: str) -> None:
        self.predicate: Predicate = predicate
        self.word: Record = word
        self.gold: str | None = None if role == "_" else role

    def path(self) -> str:
        """The dependencies from this word up the tree, and then down to the predicate."""
        up, down = ancestry(self.word), ancestry(self.predicate.word)
        steps = [f"{word.deprel}↑" for word in up if word not in down]
        return "".join(steps + [f"{word.deprel}↓" for word in reversed(down) if word not in up])

    def __str__(self) -> str:
        return f"{self.word.id} {self.word.form}"


class Predicates:
    def __init__(self, reader) -> None:
        self.reader = reader

    def __iter__(self) -> Iterator[Predicate]:
        for sentence in self.reader:
            words = [word for word in sentence.tokens if word.extra and word.extra[0] != "_"]
            yield from (Predicate(word, column) for column, word in enumerate(words, 1))


class Arguments(Predicates):
    def __iter__(self) -> Iterator[Argument]:
        return (each for predicate in super().__iter__() for each in predicate.arguments)


class SeenTogether(Learner):
    """Scores only the labels that came with the same features in training: for new ones, all."""

    def __init__(self) -> None:
        self.labels, self.all_labels = {}, {}

    def learn(self, features, label):
        self.labels.setdefault(tuple(features), {})[label] = self.all_labels[label] = 1

    def scores(self, features):
        return self.labels.get(tuple(features), self.all_labels)


def ancestry(word: Record) -> list[Record]:
    """The word, its head, and so on to the root."""
    return [word, *ancestry(word.parent().tokens[word.head - 1])] if word.head else [word]
