"""Writes trees as text, and parses fragments in their usual surroundings."""

from dataclasses import fields
from enum import Enum

from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import ParsedFile
from lbj_lang.syntax.parser import parse


def show(value: object) -> str:
    """Operators stand between their operands in brackets; other nodes list their fields."""
    match value:
        case nodes.Name() | nodes.Identifier():
            return value.text or "_"
        case nodes.QualifiedName():
            return ".".join(map(show, value.parts))
        case nodes.Literal():
            return repr(value.value)
        case nodes.TypeName(arguments=arguments):
            inside = "" if arguments is None else f"<{','.join(map(show, arguments))}>"
            return show(value.name) + inside + "[]" * value.dimensions
        case nodes.Parameter():
            return f"{show(value.type)} {show(value.name)}"
        case nodes.Binary() | nodes.Comparison():
            return f"[{show(value.left)} {value.operator} {show(value.right)}]"
        case nodes.Assign():
            return f"[{show(value.target)} {value.operator} {show(value.value)}]"
        case nodes.Connective():
            return "[" + f" {value.operator} ".join(map(show, value.operands)) + "]"
        case nodes.FunctionName():
            return show(value.name)
        case nodes.Node():
            parts = [getattr(value, field.name) for field in fields(value)[2:]]
            shown = [show(part) for part in parts if part is not None]
            return f"{type(value).__name__}({', '.join(shown)})"
        case list():
            return "{" + ", ".join(map(show, value)) + "}"
        case Enum():
            return value.name.lower()
    return str(value)


def items(parsed: ParsedFile) -> list[nodes.Node]:
    return [item for _, chunk in parsed.chunks for item in chunk.items]


def declared_names(parsed: ParsedFile) -> list[str]:
    return [item.name.text for item in items(parsed) if isinstance(item, nodes.Declaration)]


def valid(text: str) -> list[nodes.Node]:
    parsed = parse(text)
    assert parsed.errors == []
    assert_well_formed(text, parsed)
    return items(parsed)


def in_body(code: str) -> str:
    return f"constraint C(T t) {{ {code} }}"


def statements(code: str) -> list[nodes.Statement]:
    (declaration,) = valid(in_body(code))
    return declaration.body.statements


def expression(code: str) -> nodes.Expression:
    (statement,) = statements(f"return {code};")
    return statement.value


def assert_well_formed(text: str, parsed: ParsedFile) -> None:
    """Chunks tile the text, nodes lie inside their parents, and names lie on their spelling."""
    assert "".join(chunk.text for _, chunk in parsed.chunks) == text
    for offset, chunk in parsed.chunks:
        assert text.startswith(chunk.text, offset)
        for error in chunk.errors:
            assert 0 <= error.span.start < error.span.end <= len(chunk.text), error
        for item in chunk.items:
            for node in item.walk():
                assert 0 <= node.start <= node.end <= len(chunk.text)
                assert all(node.start <= c.start and c.end <= node.end for c in node.children())
                if isinstance(node, nodes.Name | nodes.Identifier) and node.text:
                    assert chunk.text[node.start : node.end] == node.text
