"""Names the update rules of threshold units, for the kernel that applies them."""

from enum import IntEnum, auto


class Rule(IntEnum):
    PERCEPTRON = auto()
    AVERAGED = auto()
    WINNOW = auto()
    AGGRESSIVE = auto()
    MIRA = auto()
    CONFIDENCE = auto()
