"""The checks that follow one declaration into others."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.graphs import Graph
from lbj_lang.analysis.declarations.leaks import leaked_labels
from lbj_lang.analysis.declarations.uses import Uses
from lbj_lang.analysis.names.headers import definition_of
from lbj_lang.analysis.names.scopes import Scopes
from lbj_lang.analysis.sources.programs import Site
from lbj_lang.analysis.symbols import Declared, Symbol, is_scored
from lbj_lang.analysis.templates.lowering import lower
from lbj_lang.analysis.templates.model import Guard, Repeat, Require, Splice
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes

_BLOCKS = (nodes.Coded, nodes.Scored)


class Links:
    """What it remembers holds as long as no file changes."""

    def __init__(self, scopes: Scopes, uses: Callable[[Site], Uses]) -> None:
        self._site = partial(_site_of, scopes)
        self._uses = uses
        self._parts = self._graph(lambda each: each.parts.values())
        self._certain = self._graph(lambda each: map(each.invocations.get, each.certain))
        self._soft = self._graph(
            lambda each: each.invocations.values(),
            lambda site: site.node.name.text if uses(site).has_soft else None,
        )
        self._scored = self._graph(
            lambda each: each.inputs,
            lambda site: next((each.name for each in uses(site).inputs if is_scored(each)), None),
        )

    def problems(self, site: Site, checked: CheckedDeclaration) -> Iterator[Diagnostic]:
        uses, own = self._uses(site), site.node.name.text
        for name, part in uses.parts.items():
            if self._has_parts(part) and self._closes_circle(self._parts, site, part):
                through = "" if part.name == own else f", through `{part.name}`"
                message = f"`{own}` is defined in terms of itself{through}"
                hint = "a block can call a function again, with a condition that ends the calls"
                yield Diagnostic(codes.CIRCULAR_DEFINITION, name.span, message, hint)
        for node in uses.certain:
            if self._closes_circle(self._certain, site, uses.invocations[node]):
                message = f"this leads back to `{own}` every time, so it never ends"
                hint = "put it under a condition, as in `x.next != null => @C(x.next)`"
                yield Diagnostic(codes.CIRCULAR_CONSTRAINT, node.span, message, hint)
        for expression in checked.facts.results:
            if isinstance(expression, nodes.Learn):
                yield from leaked_labels(expression, checked.facts, self._components)
        if uses.reads:
            yield from self._local_labels(uses, checked)
        if uses.invocations:
            yield from self._nested_soft(uses, checked)

    def _local_labels(self, uses: Uses, checked: CheckedDeclaration) -> Iterator[Diagnostic]:
        errors = [each.span for each in checked.facts.diagnostics if each.is_error]
        for call, symbol in uses.reads.items():
            if any(each.start < call.end and call.start < each.end for each in errors):
                continue
            if is_scored(symbol):
                message = f"this reads the local label of `{symbol.name}`"
            elif scored := self._reached(self._scored, symbol):
                message = f"`{symbol.name}` reads the local label of `{scored}`"
            else:
                continue
            hint = "only a scored function that stands directly beside `::` or `!:` is a variable"
            message += ", which inference cannot change"
            yield Diagnostic(codes.LOCAL_LABEL, call.span, message, hint)

    def _nested_soft(self, uses: Uses, checked: CheckedDeclaration) -> Iterator[Diagnostic]:
        owners = {node: self._reached(self._soft, each) for node, each in uses.invocations.items()}
        if checked.has_errors or not any(owners.values()):
            return
        enforced = set(_enforced(checked))
        for node, owner in owners.items():
            if owner and node not in enforced:
                message = f"`{owner}` has a soft statement, so it must always be enforced"
                hint = "use `@` on it only under `forall`, `/\\` or a Java condition"
                yield Diagnostic(codes.NESTED_SOFT, node.span, message, hint)

    def _graph(
        self,
        targets: Callable[[Uses], Iterable[Symbol | None]],
        mark: Callable[[Site], str | None] = lambda _: None,
    ) -> Graph[Site, str]:
        find, uses = self._site, self._uses  # a graph that held `self` would make a circle
        return Graph(lambda site: filter(None, map(find, targets(uses(site)))), mark)

    def _has_parts(self, symbol: Symbol) -> bool:
        """A block has none, which spares most searches, and the check of most neighbours."""
        site = self._site(symbol)
        return site is not None and not isinstance(definition_of(site.node), _BLOCKS)

    def _components(self, symbol: Symbol) -> list[Symbol]:
        site = self._site(symbol)
        return self._uses(site).components if site and self._has_parts(symbol) else []

    def _closes_circle(self, graph: Graph[Site, str], site: Site, symbol: Symbol) -> bool:
        target = self._site(symbol)
        return target is not None and graph.are_on_a_circle(site, target)

    def _reached(self, graph: Graph[Site, str], symbol: Symbol) -> str | None:
        site = self._site(symbol)
        return graph.reached_mark(site) if site else None


def _site_of(scopes: Scopes, symbol: Symbol | None) -> Site | None:
    return scopes.site(symbol) if isinstance(symbol, Declared) else None


def _enforced(checked: CheckedDeclaration) -> Iterator[nodes.Invocation]:
    pending = [step for steps in lower(checked).values() for step in steps]
    while pending:
        match step := pending.pop():
            case Splice(invocation):
                yield invocation
            case Repeat() | Guard() | Require():
                pending += step.steps
