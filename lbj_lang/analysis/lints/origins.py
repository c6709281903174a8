"""Where a function's labels come from, as far as its own text shows."""

from collections.abc import Iterator
from typing import NamedTuple

from lbj_lang.analysis.bodies.constants import literal_value, outcomes
from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.names.headers import core_of, definition_of, sort_and_result
from lbj_lang.analysis.sources.programs import parts_of
from lbj_lang.syntax import nodes

Labels = tuple[str, ...]

_TESTS = ("==", "!=", "<", ">", "<=", ">=", "&&", "||")


class Origin(NamedTuple):
    """Either the labels, or the name of the function that gives them, or neither."""

    labels: Labels | None = None
    name: tuple[str, ...] | None = None
    is_alias: bool = False
    """Whether the named function's scores are this one's too."""
    is_overridden: bool = False
    """Whether `cachedin` or `evaluate` may give other values than the scores do."""


def origin_of(node: nodes.Declaration) -> Origin:
    _, result = sort_and_result(node)
    if not result or not result.is_label:
        return Origin()
    if result.labels or not isinstance(node, nodes.FunctionDeclaration):
        return Origin(result.labels)
    origin = _origin(definition_of(node))
    is_preset = any(each.keyword == "cachedin" for each in node.caches)
    return origin._replace(is_overridden=True) if is_preset else origin


def _origin(node: nodes.FunctionExpression | None) -> Origin:
    match node:
        case nodes.FunctionName():
            return Origin(name=parts_of(node.name), is_alias=True)
        case nodes.Constrained():
            return Origin(name=parts_of(node.function))
        case nodes.Coded():
            return _listed([each for value in _returned(node.body) for each in _values(value)])
        case nodes.Scored():
            tables = (each for value in _returned(node.body) for each in outcomes(value))
            return _listed([each for table in tables for each in _keys(table)])
        case nodes.Learn() if not any(map(_has_default_label, node.clauses)):
            is_evaluated = any(
                isinstance(each, nodes.Setting) and each.keyword == "evaluate"
                for each in node.clauses
            )
            labeler = _origin(core_of(node.labeler))
            return labeler._replace(is_alias=False, is_overridden=is_evaluated)
    return Origin()


def _listed(found: list[str | None]) -> Origin:
    """A function with one label is a placeholder, as for a model that was trained elsewhere."""
    labels = tuple(dict.fromkeys(each for each in found if each is not None))
    return Origin(labels if len(labels) > 1 and None not in found else None)


def _returned(body: nodes.Block) -> Iterator[nodes.Expression]:
    return (each.value for each in body.walk() if isinstance(each, nodes.Return) and each.value)


def _values(value: nodes.Expression) -> Iterator[str | None]:
    """None for one that is not known."""
    choices = list(outcomes(value))
    kinds = {literal.kind for each in choices if (literal := literal_value(each))}
    if len(kinds - {"String", "null", "boolean"}) > 1:  # `a ? 1 : 2.5` gives `1.0`
        yield None
    for each in choices:
        yield from ("false", "true") if _is_test(each) else [literal_label(each)]


def _is_test(node: nodes.Expression) -> bool:
    if isinstance(node, nodes.Binary | nodes.Unary):
        return node.operator in (*_TESTS, "!")
    return isinstance(node, nodes.InstanceOf)


def _keys(table: nodes.Expression) -> list[str | None]:
    match table:
        case nodes.Call(target=nodes.Name(text="Map"), name=nodes.Identifier(text="of")):
            return [literal_label(each) for each in table.arguments[::2]]
    return [None]


def _has_default_label(clause: nodes.Clause) -> bool:
    """A `MuxLearner` gives one that its labeler need not have."""
    return isinstance(clause, nodes.With | nodes.WithBlock) and any(
        isinstance(each, nodes.Identifier) and each.text == "MuxLearner" for each in clause.walk()
    )
