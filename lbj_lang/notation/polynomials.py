"""Upper bounds that grow with the lengths of loops."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Length(NamedTuple):
    """The most elements that a collection has, or the most passes that a loop makes."""

    source: str
    is_loop: bool = False


@dataclass(frozen=True, slots=True)
class Polynomial:
    coefficients: Counter[tuple[Length, ...]] = field(default_factory=Counter)

    @staticmethod
    def of(*factors: Length) -> Polynomial:
        """Their product: 1 if there are none."""
        return Polynomial(Counter([factors]))

    def __add__(self, other: Polynomial) -> Polynomial:
        return Polynomial(self.coefficients + other.coefficients)

    def __mul__(self, other: Polynomial) -> Polynomial:
        product: Counter[tuple[Length, ...]] = Counter()
        for left, a in self.coefficients.items():
            for right, b in other.coefficients.items():
                product[left + right] += a * b
        return Polynomial(product)

    def lengths(self) -> list[Length]:
        """Outer loops come first."""
        return [each for factors in self.coefficients for each in factors]

    def text(self, names: Mapping[Length, str]) -> str:
        """Highest degree first. Lengths may share a name."""
        merged: Counter[tuple[str, ...]] = Counter()
        for factors, coefficient in self.coefficients.items():
            merged[tuple(sorted(names[each] for each in factors))] += coefficient
        order = sorted(merged, key=lambda word: (-len(word), word))
        return " + ".join(_monomial(merged[word], word) for word in order) or "0"


def _monomial(coefficient: int, word: tuple[str, ...]) -> str:
    powers = [
        name + (str(power).translate(_SUPERSCRIPTS) if power > 1 else "")
        for name, power in Counter(word).items()
    ]
    return "·".join(powers if coefficient == 1 and powers else [str(coefficient), *powers])
