"""The values of literals, as the Java Language Specification defines them."""

import pytest

from tests.syntax.trees import expression, show


@pytest.mark.parametrize(
    ("code", "kind", "value"),
    [
        ("0", "int", 0),
        ("2147483647", "int", 2**31 - 1),
        ("1__000L", "long", 1000),
        ("0L", "long", 0),
        ("017", "int", 15),
        ("0b101", "int", 5),
        ("0xFFFFFFFF", "int", -1),
        ("0xFFFFFFFFL", "long", 2**32 - 1),
        ("0x8000000000000000L", "long", -(2**63)),
        (".25", "double", 0.25),
        ("1.", "double", 1.0),
        ("2.0d", "double", 2.0),
        ("09.5", "double", 9.5),
        ("1e-3", "double", 0.001),
        ("1.E+2", "double", 100.0),
        ("0e9", "double", 0.0),
        ("0x1.8p1", "double", 3.0),
        (".4f", "float", 0.4000000059604645),
        ("3F", "float", 3.0),
        ("true", "boolean", True),
        ("null", "null", None),
        ("'x'", "char", "x"),
        ("'\"'", "char", '"'),
        (r"'\''", "char", "'"),
        (r"'\0'", "char", "\0"),
        (r"'\u00e9'", "char", "é"),
        ('""', "String", ""),
        ('"é😋 // /*"', "String", "é😋 // /*"),
        (r'"\b\t\n\f\r\s\"\\"', "String", '\b\t\n\f\r "\\'),
        (r'"\101\477\\u0041"', "String", "A'7\\u0041"),
        (r'"\uD83D\uDE0B"', "String", "😋"),
    ],
)
def test_value(code, kind, value):
    literal = expression(code)
    assert (literal.kind, literal.value, type(literal.value)) == (kind, value, type(value))


def test_the_least_integers_are_in_range():
    assert show(expression("-2147483648")) == "Unary(-, 2147483648)"
    assert show(expression("(int) - 9223372036854775808L")) == f"Cast(int, Unary(-, {2**63}))"


def test_a_hexadecimal_e_is_no_exponent():
    assert show(expression("0x1e+2")) == "[30 + 2]"
