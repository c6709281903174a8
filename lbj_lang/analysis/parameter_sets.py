"""The values that `{{1, 5}}` and `{{first -> last : step}}` stand for."""

from fractions import Fraction
from typing import Any

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import Basic
from lbj_lang.base.number_text import float_text
from lbj_lang.syntax import nodes

MOST_COMBINATIONS = 100_000


def values_of(node: nodes.Tuned, facts: Facts) -> tuple[Any, ...]:
    """A range is exact in decimals, so it includes its last value. One too long is cut short."""
    if isinstance(node, nodes.ParameterSet):
        values = [_value(each) for each in node.members]
    else:
        first, last, step = (_exact(_value(each)) for each in (node.first, node.last, node.step))
        count = min((last - first) // step, MOST_COMBINATIONS) + 1
        values = [first + step * each for each in range(count)]
    match facts.types[node]:
        case Basic.DOUBLE | Basic.FLOAT:
            return tuple(float(_exact(each)) for each in values)
        case Basic.INT | Basic.LONG:
            return tuple(int(_exact(each)) for each in values)
        case Basic.CHAR if isinstance(node, nodes.ParameterRange):
            return tuple(chr(int(each)) for each in values)
    return tuple(values)


def _value(node: nodes.Expression) -> Any:
    literal = literal_value(node)
    assert literal
    if literal.kind == "float":
        assert isinstance(literal.value, float)
        return float(float_text(literal.value))
    return literal.value


def _exact(value: Any) -> Fraction:
    return Fraction(ord(value) if isinstance(value, str) else str(value))
