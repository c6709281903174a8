"""`Random`, by the algorithms that Java's documentation specifies."""

import math
import os

from lbj_lang.runtime.java.arithmetic import wrapped
from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException

_MULTIPLIER = 0x5DEECE66D
_INCREMENT = 0xB
_MASK = (1 << 48) - 1


class Random:
    def __init__(self, seed: int | None = None) -> None:
        self.set_seed(int.from_bytes(os.urandom(6)) if seed is None else seed)

    def set_seed(self, seed: int) -> None:
        self._state = (seed ^ _MULTIPLIER) & _MASK
        self._spare_gaussian: float | None = None

    def next_int(self, bound: int | None = None) -> int:
        if bound is None:
            return wrapped(self._bits(32), 32)
        if bound <= 0:
            raise IllegalArgumentException("bound must be positive")
        if bound.bit_count() == 1:
            return bound * self._bits(31) >> 31
        while True:
            bits = self._bits(31)
            if bits - bits % bound + bound <= 1 << 31:  # else small results would be likelier
                return bits % bound

    def next_long(self) -> int:
        return wrapped((self.next_int() << 32) + self.next_int(), 64)

    def next_boolean(self) -> bool:
        return bool(self._bits(1))

    def next_float(self) -> float:
        return self._bits(24) / (1 << 24)

    def next_double(self) -> float:
        return ((self._bits(26) << 27) + self._bits(27)) / (1 << 53)

    def next_gaussian(self) -> float:
        spare, self._spare_gaussian = self._spare_gaussian, None
        if spare is not None:
            return spare
        while True:
            x, y = 2 * self.next_double() - 1, 2 * self.next_double() - 1
            if 0 < (square := x * x + y * y) < 1:
                scale = math.sqrt(-2 * math.log(square) / square)
                self._spare_gaussian = y * scale
                return x * scale

    def _bits(self, count: int) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return self._state >> (48 - count)
