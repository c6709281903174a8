"""Writes floating-point numbers as Java does. The checker and the runtime both make labels so."""

import math
import struct
from decimal import Decimal


def double_text(value: float) -> str:
    if 1e-3 <= abs(value) < 1e7 or value == 0:
        return float.__repr__(value)
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    shortest = Decimal(float.__repr__(value)).normalize()
    if len(shortest.as_tuple().digits) == 1:  # Java writes two digits, and so picks the nearest two
        shortest = Decimal(f"{value:.1e}")
    digits = "".join(map(str, shortest.as_tuple().digits))
    return f"{'-' if value < 0 else ''}{digits[0]}.{digits[1:]}E{shortest.adjusted()}"


def float_text(value: float) -> str:
    """The shortest text that reads back as this 32-bit value."""
    shorter = (float(f"{value:.{digits}g}") for digits in range(2, 10))
    return double_text(next((each for each in shorter if to_float32(each) == value), value))


def to_float32(value: float) -> float:
    try:
        rounded: float = struct.unpack("<f", struct.pack("<f", value))[0]
    except OverflowError:
        return math.inf if value > 0 else -math.inf
    return rounded
