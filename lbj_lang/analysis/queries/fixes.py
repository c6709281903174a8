"""The edits that would settle a diagnostic."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.bodies import codes as body_codes
from lbj_lang.analysis.bodies.conversions import boxed
from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.declarations import codes as declaration_codes
from lbj_lang.analysis.names import codes as name_codes
from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.queries.cursor import Cursor, cursor_at
from lbj_lang.analysis.queries.importable import imports_of
from lbj_lang.analysis.symbols import (
    ArrayType,
    Basic,
    ClassType,
    Declared,
    HostClass,
    Type,
    signature_of,
)
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import LINE_END, Source, Span
from lbj_lang.base.suggestions import meant_in
from lbj_lang.syntax import codes as syntax_codes
from lbj_lang.syntax import nodes

_WORD = re.compile(r"""[-\w$.]+|".*"|'.*'""")
_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?![^\r\n])")
_UNKNOWN = (body_codes.UNKNOWN_NAME, body_codes.UNKNOWN_TYPE)


class Fix(NamedTuple):
    title: str
    path: Path
    source: Source
    edits: list[tuple[Span, str]]


def fixes_for(workspace: Workspace, file: CheckedFile, problem: Diagnostic) -> Iterator[Fix]:
    """The likeliest first."""
    code, cursor = problem.code, cursor_at(file, problem.span.start)
    if code in _UNKNOWN:
        yield from _imports(workspace.scope(file.path), file, problem.span)
    yield from _respelling(file, problem)
    if cursor and code is body_codes.UNKNOWN_NAME:
        yield from _constraint(cursor)
    elif cursor and code is declaration_codes.MISSING_FINDER:
        yield from _finder(workspace, cursor)
    elif cursor and code is syntax_codes.CHAINED_IMPLICATION:
        yield from _groupings(cursor)


def _respelling(file: CheckedFile, problem: Diagnostic) -> Iterator[Fix]:
    meant, (start, end) = meant_in(problem.hint), problem.span
    written = file.source.text[start:end]
    if problem.code is name_codes.UNRESOLVED_IMPORT:
        start += written.rfind(".") + 1
    if meant and (problem.code is syntax_codes.FOREIGN_OPERATOR or _WORD.fullmatch(written)):
        yield Fix(f"Change to {meant}", file.path, file.source, [(Span(start, end), meant)])


def _imports(scope: FileScope, file: CheckedFile, span: Span) -> Iterator[Fix]:
    """An import goes after the last `import` or `package` line, or else at the very top."""
    source, newline = file.source, _newline(file.source)
    ends = [
        offset + item.end
        for offset, chunk in scope.program.parsed.chunks[:1]
        for item in chunk.items
        if not isinstance(item, nodes.Declaration)
    ]
    for name in imports_of(source.text[span.start : span.end].partition(".")[0], scope):
        if ends:
            place, text = _line_end(source, ends[-1]), f"{newline}import {name};"
        else:
            place, text = int(source.text.startswith("\ufeff")), f"import {name};{newline * 2}"
        yield Fix(f"Import {name}", file.path, source, [(Span(place, place), text)])


def _constraint(cursor: Cursor) -> Iterator[Fix]:
    checked = cursor.checked
    match cursor.path:
        case [
            *_,
            nodes.Invocation(name=name, arguments=[argument]),
            nodes.QualifiedName(parts=[_]),
            _,
        ]:
            pass
        case _:
            return
    type = _spelling(checked.facts.types.get(argument))
    variable = argument.text if isinstance(argument, nodes.Name) and argument.text else "x"
    text = f"\n\nconstraint {name.text}({type} {variable}) {{\n}}"
    place = _line_end(checked.source, checked.offset + checked.node.end)
    yield _insertion(f"Declare the constraint {name.text}", checked, place, text)


def _finder(workspace: Workspace, cursor: Cursor) -> Iterator[Fix]:
    """It guesses how an object leads to its head: by the member that has the head's type."""
    use = next(each for each in reversed(cursor.path) if isinstance(each, nodes.Constrained))
    symbols = cursor.checked.facts.symbols
    inference, signature = symbols[use.inference], signature_of(symbols[use.function])
    assert isinstance(inference, Declared) and signature
    is_general = _spelling(signature.input) == "Object"
    input = cursor.checked.symbol.signature.input if is_general else signature.input
    way = "x" + _way_to(inference.signature.input, input, workspace)
    checked = workspace.declaration(inference)
    brace = checked.offset + checked.chunk.text.index("{", checked.node.parameter.end)
    text = f"\n  {_spelling(input)} x {{ return {way}; }}"
    title = f"Add a head finder for {input} to {inference.name}"
    yield _insertion(title, checked, _line_end(checked.source, brace + 1), text)


def _way_to(head: Type, start: Type, workspace: Workspace) -> str:
    if start == head:
        return ""
    if isinstance(start, ClassType) and isinstance(start.symbol, HostClass):
        for name, member in workspace.host_members(start.symbol).members.items():
            if member.type == head and not name.startswith("_"):
                return f".{name}{'()' * member.is_method}"
    return ".head"


def _groupings(cursor: Cursor) -> Iterator[Fix]:
    """The parser has grouped the chain to the left."""
    links = [each for each in cursor.path if _is_implication(each)]
    if not links:  # It passed the nesting limit, and is not in the tree.
        return
    outer = links.pop()
    while links and next(links[-1].children()) is outer:
        outer = links.pop()
    operands: list[nodes.Node] = []
    while _is_implication(outer):
        outer, last = outer.children()
        operands.insert(0, last)
    first, *middle, last = outer, *operands
    left = [(first.start, "(" * len(middle)), *((each.end, ")") for each in middle)]
    right = [*((each.start, "(") for each in middle), (last.end, ")" * len(middle))]
    checked = cursor.checked
    for title, marks in ("a => (b => c)", right), ("(a => b) => c", left):
        edits = [(Span(at, at).shifted(checked.offset), mark) for at, mark in marks]
        yield Fix(f"Group as {title}", checked.symbol.path, checked.source, edits)


def _is_implication(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Connective) and node.operator == "=>"


def _spelling(type: Type | None) -> str:
    """As a parameter's type, which must be a class."""
    if type is Basic.FIELD:
        return "Record"
    found = type and boxed(type)
    return str(found) if isinstance(found, ClassType | ArrayType) else "Object"


def _insertion(title: str, checked: CheckedDeclaration, place: int, text: str) -> Fix:
    edit = Span(place, place), text.replace("\n", _newline(checked.source))
    return Fix(title, checked.symbol.path, checked.source, [edit])


def _line_end(source: Source, offset: int) -> int:
    """The end of the line, if at most a comment is left on it. Otherwise the offset itself."""
    rest = _REST_OF_LINE.match(source.text, offset)
    return rest.end() if rest else offset


def _newline(source: Source) -> str:
    first = LINE_END.search(source.text)
    return first[0] if first else "\n"
