"""Where a name stands in Python source."""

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
    """The first line that declares a field or a method of that name."""
    heading = r"^[ \t]*(?!return\b|new\b|else\b|throw\b)\w[\w<>\[\],.? \t]*[ \t]"
    found = re.search(rf"{heading}({re.escape(name)})\s*[(;=,\[]", source.text, re.MULTILINE)
    return Span(*found.span(1)) if found else None
