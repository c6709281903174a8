"""Tells what kind of place the cursor is in, and gathers what belongs there."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.bodies.check import settings_of
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.values import names
from lbj_lang.analysis.bodies.values.applications import is_constraint
from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.queries.completion import symbols
from lbj_lang.analysis.queries.completion.imports import inside
from lbj_lang.analysis.queries.completion.labels import labels
from lbj_lang.analysis.queries.completion.members import after_dot, members
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal, fits
from lbj_lang.analysis.queries.completion.variables import variables
from lbj_lang.analysis.queries.completion.words import keywords
from lbj_lang.analysis.queries.probes import Probe, probe_at
from lbj_lang.analysis.sources.programs import parts_of
from lbj_lang.analysis.symbols import Basic, is_scored
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Role
from lbj_lang.syntax import nodes
from lbj_lang.syntax.tokens import PRIMITIVE, PRIMITIVES

MOST_PROPOSALS = 150
_ARGUMENTS = "($0)"
_CONSTANTS = [Proposal(each, Category.KEYWORD) for each in ("true", "false", "null")]
_PRIMITIVES = [Proposal(each, Category.KEYWORD) for each in sorted(PRIMITIVES)]


class Completion(NamedTuple):
    span: Span
    """What a proposal replaces."""
    proposals: list[Proposal]
    """The likeliest first."""
    is_partial: bool
    """Whether there are more, which a longer word would bring."""


def completion_at(workspace: Workspace, path: Path, offset: int) -> Completion | None:
    file, probe = workspace.check(path), probe_at(workspace, path, offset)
    if probe is None:
        return None
    offered: Iterable[Proposal] = labels(workspace, probe)
    if not probe.word.startswith(('"', "'")):
        offered = chain(offered, _proposals(probe, file))
    is_applied = file.source.text.startswith("(", probe.span.end)
    chosen: dict[str, Proposal] = {}
    for each in offered:
        if fits(probe.word, each.text):
            chosen.setdefault(each.text, each._replace(tail="") if is_applied else each)
            if len(chosen) == MOST_PROPOSALS:
                break
    return Completion(probe.span, list(chosen.values()), len(chosen) == MOST_PROPOSALS)


def _proposals(probe: Probe, file: CheckedFile) -> Iterable[Proposal]:
    match probe.path:
        case [*_, nodes.Field(target=target), nodes.Identifier()]:
            return chain(after_dot(probe, target, file), _in_package(probe, target))
        case [nodes.Import(name=name), _, nodes.Identifier()]:
            return inside(probe, parts_of(name)[:-1])
        case [*_, nodes.QualifiedName(parts=[_, _, *_]) as name, nodes.Identifier()]:
            return inside(probe, parts_of(name)[:-1])
        case [*_, nodes.TypeName(), nodes.QualifiedName(), nodes.Identifier()]:
            return _types(probe)
        case [*_, parent, nodes.QualifiedName() as name, nodes.Identifier()]:
            return chain(_declarations(probe, parent, name), keywords(probe))
        case [*_, nodes.Name()]:
            return _values(probe)
    return keywords(probe)


def _in_package(probe: Probe, target: nodes.Expression) -> Iterator[Proposal]:
    """For a target such as `java.util`, which is neither a value nor a class."""
    links = names.chain_of(Context(probe.scope, probe.facts), target)
    if links and not any(
        each in probe.facts.locals or each in probe.facts.symbols for each in links
    ):
        yield from inside(probe, tuple(names.parts_of(links)))


def _declarations(probe: Probe, parent: nodes.Node, name: nodes.Node) -> Iterable[Proposal]:
    match parent:
        case nodes.Invocation():
            return symbols.declarations(probe, is_constraint, _ARGUMENTS)
        case nodes.FunctionName():
            return symbols.declarations(probe, bool)
        case nodes.Predict() if name is parent.gold:
            return symbols.declarations(probe, symbols.is_function)
        case nodes.Constrained() | nodes.Predict():
            return symbols.declarations(probe, is_scored)
    return ()


def _types(probe: Probe) -> Iterator[Proposal]:
    """A `New` that starts at its class has no `new`, as in `with SparsePerceptron`."""
    *_, outer, parent, name, _, _ = [None, *probe.path]
    is_bare = bool(parent and name and parent.start == name.start)
    if isinstance(outer, nodes.HeadFinder):  # A clause starts here.
        yield from keywords(probe)
        yield from symbols.declarations(probe, is_scored, " normalizedby $0")
        yield from symbols.classes(probe)
    elif isinstance(parent, nodes.New) and (role := _role(probe, outer)):
        yield from keywords(probe)
        yield from symbols.players(probe, role, "" if is_bare else _ARGUMENTS)
    elif isinstance(parent, nodes.New):
        if isinstance(outer, nodes.From) or _is_setting(outer, "testFrom"):
            yield from symbols.players(probe, Role.READER, _ARGUMENTS)
        yield from symbols.classes(probe, symbols.can_be_made, _ARGUMENTS)
        yield from _PRIMITIVES
        yield from symbols.declarations(probe, symbols.is_function, _ARGUMENTS)
    else:
        yield from symbols.classes(probe)
        yield from _PRIMITIVES


def _role(probe: Probe, clause: nodes.Node | None) -> Role | None:
    if isinstance(clause, nodes.With):
        return Role.LEARNER if probe.innermost(nodes.Learn) else Role.INFERENCE
    if isinstance(clause, nodes.NormalizedBy):
        return Role.NORMALIZER
    return Role.METRIC if _is_setting(clause, "testingMetric") else None


def _is_setting(clause: nodes.Node | None, keyword: str) -> bool:
    return isinstance(clause, nodes.Setting) and clause.keyword == keyword


def _values(probe: Probe) -> Iterator[Proposal]:
    yield from variables(probe)
    if block := probe.innermost(nodes.WithBlock):
        settings = settings_of(probe.facts.types.get(block.type, Basic.UNKNOWN))
        yield from (e for e in members(settings, probe.scope) if e.category is Category.FIELD)
    yield from keywords(probe)
    if probe.stack.after("end") and probe.stack.after("using"):
        return  # After `from data` or `cval 5`, only a literal could go on with the clause.
    yield from _CONSTANTS
    yield from symbols.declarations(probe, symbols.is_function, _ARGUMENTS)
    yield from symbols.classes(probe)
    if probe.stack.after(PRIMITIVE):
        yield from _PRIMITIVES
