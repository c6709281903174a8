"""Reads the format of Roth and Yih's entity and relation corpus."""

from __future__ import annotations

import random
from itertools import permutations

from lbj_lang import LineByLine, Record

PARTS = {"train": range(7), "dev": [7], "test": [8, 9]}  # of every ten sentences


class Conll04(LineByLine):
    """One part of the sentences that have a relation, shuffled with a fixed seed."""

    def __init__(self, path: str, part: str) -> None:
        super().__init__(path)
        sentences = []
        while words := self.rows():
            if relations := self.rows():
                sentences.append(sentence(words, relations))
        random.Random(0).shuffle(sentences)
        self.sentences = [each for n, each in enumerate(sentences) if n % 10 in PARTS[part]]
        self.reset()

    def rows(self) -> list[list[str]]:
        """The cells of each line, up to a blank one."""
        rows = []
        while line := self.readLine():
            rows.append(line.split("\t"))
        return rows

    def next(self) -> Record | None:
        return next(self.unread, None)

    def reset(self) -> None:
        self.unread = map(Record, self.sentences)


def sentence(words: list[list[str]], relations: list[list[str]]) -> dict:
    """An entity is one token. Each ordered pair of entities may be related."""
    tokens = [{"text": row[5], "pos": row[4]} for row in words]
    entities = [{"at": at, "gold": row[1]} for at, row in enumerate(words) if row[1] != "O"]
    gold = {(int(left), int(right)): label for left, right, label in relations}
    pairs = [
        {"left": left, "right": right, "gold": gold.get((a["at"], b["at"]))}
        for (left, a), (right, b) in permutations(enumerate(entities), 2)
    ]
    return {"tokens": tokens, "entities": entities, "pairs": pairs}
