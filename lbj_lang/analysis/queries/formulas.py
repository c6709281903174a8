"""Finds the part of a constraint that an offset points at."""

from typing import NamedTuple

from lbj_lang.analysis.bodies.control.formulas import is_recovered
from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.queries.cursor import Cursor, cursor_at
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes


class Part(NamedTuple):
    checked: CheckedDeclaration
    within: Span | None
    """Counted as the spans of nodes are. None for the whole declaration."""
    span: Span
    """What to highlight, counted from the start of the file."""
    is_on_invoked_name: bool = False


def part_at(file: CheckedFile, offset: int) -> Part | None:
    """The innermost formula or constraint statement; or the whole, on a declaring keyword."""
    cursor = cursor_at(file, offset)
    if cursor is None or isinstance(cursor.checked.node, nodes.FunctionDeclaration):
        return None
    checked, node = cursor.checked, cursor.checked.node
    if any(each.start <= cursor.offset < each.end for each in checked.chunk.comments):
        return None
    if keyword := _keyword(cursor):
        return Part(checked, None, keyword.shifted(checked.offset))
    is_stated = isinstance(node, nodes.ConstraintDeclaration) or any(
        isinstance(each, nodes.SubjectTo) for each in cursor.path
    )
    statements = [each for each in cursor.path if isinstance(each, nodes.ConstraintStatement)]
    if not is_stated or not statements:
        return None
    formulas = [each for each in cursor.path if isinstance(each, nodes.Formula)]
    part = (formulas or statements)[-1]
    is_on_name = isinstance(part, nodes.Invocation) and part.name in cursor.path
    return Part(checked, part.span, part.span.shifted(checked.offset), is_on_name)


def is_broken(statement: nodes.ConstraintStatement, checked: CheckedDeclaration) -> bool:
    """Whether its tree may be a guess of error recovery, or its names may mean something else."""
    chunk, errors = checked.chunk, [each for each in checked.facts.diagnostics if each.is_error]
    if any(statement.start <= each.span.start < statement.end for each in errors):
        return True
    if not chunk.errors:
        return False
    # Recovery may have cut one formula in two, at an error between the halves.
    before = chunk.text[: statement.start].rstrip()
    start = statement.start + 1 if before.endswith((";", "{", "}")) else len(before)
    return (
        chunk.text[statement.end - 1] != ";"
        or any(start <= each.span.end and each.span.start < statement.end for each in chunk.errors)
        or is_recovered(statement)
    )


def _keyword(cursor: Cursor) -> Span | None:
    match cursor.path[-1]:
        case nodes.Declaration(start=start, name=name) if cursor.offset < name.start:
            return Span(start, name.end)
        case nodes.SubjectTo(start=start):
            return Span(start, start + len("subjectto"))
    return None
