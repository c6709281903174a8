"""Compares the labels in a formula with those that its functions can give."""

from collections.abc import Iterator
from typing import NamedTuple

from lbj_lang.analysis.bodies.constants import outcomes
from lbj_lang.analysis.bodies.control.labels import label_hint
from lbj_lang.analysis.bodies.values.applications import applied, applied_result
from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.lints import codes
from lbj_lang.analysis.lints.origins import Labels
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.results import NULL_LABEL, quoted
from lbj_lang.syntax import nodes


class Known(NamedTuple):
    """All that a function can give."""

    labels: Labels
    giver: str
    """The function whose text shows them: itself, or perhaps its labeler."""


class _Side(NamedTuple):
    name: str
    known: Known


def label_warnings(
    node: nodes.Comparison, facts: Facts, known: dict[str, Known | None]
) -> Iterator[Diagnostic]:
    """`known` has each function that the comparison applies, by name."""
    left, right = (_side(each, facts, known) for each in (node.left, node.right))
    if left and right:
        yield from _disjoint(node, left, right)
    for call, side, other in (node.left, left, node.right), (node.right, right, node.left):
        result = applied_result(call, facts)
        if side and not (result and result.labels):  # Against a declared list it is an error.
            yield from _impossible(side, other)


def _side(node: nodes.Expression, facts: Facts, known: dict[str, Known | None]) -> _Side | None:
    symbol = applied(node, facts)
    found = known.get(symbol.name) if symbol else None
    return _Side(symbol.name, found) if symbol and found else None


def _impossible(side: _Side, value: nodes.Expression) -> Iterator[Diagnostic]:
    labels, giver = side.known
    for outcome in outcomes(value):
        label = literal_label(outcome)
        if label is not None and label != NULL_LABEL and label not in labels:
            cause = "" if giver == side.name else f", since its labels come from `{giver}`"
            message = f"`{side.name}` never gives {quoted(label)}{cause}"
            yield Diagnostic(
                codes.IMPOSSIBLE_LABEL, outcome.span, message, label_hint(label, labels)
            )


def _disjoint(node: nodes.Comparison, left: _Side, right: _Side) -> Iterator[Diagnostic]:
    """`null` is shared if either lists it, since any scored function may give it."""
    first, second = left.known.labels, right.known.labels
    if NULL_LABEL in first + second or not set(first).isdisjoint(second):
        return
    truth = "false" if node.operator == "::" else "true"
    message = f"`{left.name}` and `{right.name}` share no label, so this is always {truth}"
    pair = f"{left.name}(...) :: {quoted(first[0])} <=> {right.name}(...) :: {quoted(second[0])}"
    hint = f"say which labels go together, as in `{pair}`"
    yield Diagnostic(codes.DISJOINT_LABELS, node.span, message, hint)
