"""Explains the signs that a document uses."""

from collections.abc import Collection
from enum import Enum

from lbj_lang.notation.blocks import Code, Paragraph


class Sign(Enum):
    INDICATOR = "x[F(o) = ℓ]", "is 1 if F gives o the label ℓ, else 0"
    TRUTH = "[b]", "is 1 if the condition b is true, else 0"
    LABELS = "labels(F(o))", "holds the labels that F scores for o"
    STATEMENTS = "σ", "ranges over the statements that a constraint runs, each with a 0-1 value v"
    DIVISOR = "gcd", "is the greatest number that divides a bound and its weights (1 if all are 0)"


def legend(signs: Collection[Sign]) -> list[Paragraph]:
    words: list[str | Code] = []
    for sign in Sign:
        if sign in signs:
            example, meaning = sign.value
            words += [" ", Code(example), f" {meaning}."]
    return [Paragraph(tuple(words[1:]))] if words else []
