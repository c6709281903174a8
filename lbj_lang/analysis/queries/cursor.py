"""Finds the nodes under an offset."""

from bisect import bisect_right
from dataclasses import dataclass

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.syntax import nodes


@dataclass(frozen=True, slots=True)
class Cursor:
    checked: CheckedDeclaration
    offset: int
    """Counted as the spans of the declaration's nodes are."""
    path: list[nodes.Node]
    """From the declaration down to the innermost node."""


def cursor_at(file: CheckedFile, offset: int) -> Cursor | None:
    """None between declarations."""
    place = bisect_right(file.declarations, offset, key=lambda each: each.offset + each.node.start)
    if not place:
        return None
    checked = file.declarations[place - 1]
    offset -= checked.offset
    path: list[nodes.Node] = []
    node: nodes.Node | None = checked.node if checked.node.span.covers(offset) else None
    while node:
        path.append(node)
        touched = [each for each in node.children() if each.span.covers(offset)]
        # Between two nodes, the one that starts at the cursor wins.
        node = max(
            touched, key=lambda each: (offset < each.end, each.end - each.start), default=None
        )
    return Cursor(checked, offset, path) if path else None
