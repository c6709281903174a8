"""Result types: which can be written, which fit in which, and how they combine."""

from collections.abc import Sequence
from dataclasses import replace

from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.headers import result_of
from lbj_lang.base.results import Kind, Result, Shape, quoted
from lbj_lang.syntax import nodes

_MOST_JOINED_LABELS = 10_000


def written_result(node: nodes.ResultType, facts: Facts) -> Result | None:
    result, seen = result_of(node), set()
    if result.kind is Kind.MIXED and result.shape is not Shape.GENERATOR:
        facts.report(codes.INVALID_RESULT, node, "only a generator can be mixed", "write `mixed%`")
        return None
    if result.labels and result.kind is not Kind.DISCRETE:
        facts.report(codes.INVALID_RESULT, node, "only `discrete` can list labels")
        return None
    for each in node.labels or ():
        label = literal_label(each)
        if label is None and not (isinstance(each, nodes.Name) and not each.text):
            facts.report(codes.INVALID_RESULT, each, "a label must be a literal")
        elif label is not None and label in seen:
            facts.report(codes.DUPLICATE_LABEL, each, f"{quoted(label)} is already listed")
        seen.add(label)
    return result


def has_room(outer: Result, inner: Result) -> bool:
    """Whether the kind and the shape fit, whatever the labels."""
    return outer.kind in (inner.kind, Kind.MIXED) and inner.shape <= outer.shape


def unlisted(outer: Result, inner: Result) -> str | None:
    """Says what the inner result may give that the outer one does not list."""
    if outer.labels is None:
        return None
    if inner.labels is None:
        return "any label"
    listed = set(outer.labels)
    return next((quoted(each) for each in inner.labels if each not in listed), None)


def composed(parts: Sequence[Result]) -> Result:
    """The result of `A, B`."""
    if any(each.kind is not parts[0].kind for each in parts):
        return Result(Kind.MIXED, Shape.GENERATOR)
    labels = dict.fromkeys(label for each in parts for label in each.labels or ())
    is_listed = all(each.labels for each in parts)
    return Result(parts[0].kind, Shape.GENERATOR, tuple(labels) if is_listed else None)


def conjoined(left: Result, right: Result) -> Result:
    """The list of labels doubles with each boolean operand, so a long one is dropped."""
    if len(left.labels or ()) * len(right.labels or ()) > _MOST_JOINED_LABELS:
        left = replace(left, labels=None)
    return left.conjoined(right)
