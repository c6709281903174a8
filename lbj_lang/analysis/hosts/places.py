"""Where a name stands in Python or Java source."""

import ast
import re

from lbj_lang.base.spans import Source, Span


def span_of(name: str, node: ast.stmt | ast.expr, source: Source) -> Span:
    """`ast` counts columns in bytes of UTF-8."""
    before = source.line(node.lineno).encode()[: node.col_offset].decode()
    start = source.line_starts[node.lineno - 1] + len(before)
    found = re.compile(rf"\b{re.escape(name)}\b").search(source.text, start)
    return Span(*found.span()) if found else Span(start, start)


def span_of_class(name: str, source: Source) -> Span:
    """For a class without a tree: a Java class, or one in Python that does not parse."""
    word = re.escape(name)
    declared = re.search(rf"\b(?:class|interface|enum|record)\s+({word})\b", source.text)
    found = declared or re.search(rf"\b({word})\b", source.text)
    return Span(*found.span(1)) if found else Span(0, 0)


def span_of_java_member(name: str, source: Source) -> Span | None:
    found = _java_member(name, source)
    return Span(*found.span(2)) if found else None


def type_of_java_member(name: str, source: Source) -> str | None:
    """The class of a field or of a method's result, or of its elements if it is an array."""
    found = _java_member(name, source)
    type = found and re.search(r"(?<!\S)([\w.]+)[\[\] \t]+(?:\w+\s*,\s*)*$", found[1])
    return type[1] if type else None


def _java_member(name: str, source: Source) -> re.Match[str] | None:
    """The first line that declares a field or a method of that name: its heading, and the name."""
    heading = r"^[ \t]*(?!return\b|new\b|else\b|throw\b)(\w[\w<>\[\],.? \t]*[ \t])"
    return re.search(rf"{heading}({re.escape(name)})\s*[(;=,\[]", source.text, re.MULTILINE)
