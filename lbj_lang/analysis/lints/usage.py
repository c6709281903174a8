"""Constraints that do nothing for inference."""

from collections.abc import Iterator

from lbj_lang.analysis.declarations.graphs import reached
from lbj_lang.analysis.lints import codes
from lbj_lang.analysis.lints.summaries import Summary
from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.sources.programs import Site, words_of
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes


def usage_warnings(summaries: dict[Site, Summary], scope: FileScope) -> Iterator[Diagnostic]:
    """Takes all of a file's declarations. Spans count from the start of the file."""
    sites = scope.program.items.by_name
    rules = {
        name: summaries[site]
        for name, site in sites.items()
        if not isinstance(site.node, nodes.FunctionDeclaration)
    }
    inferences = [each for each in rules if type(sites[each].node) is nodes.InferenceDeclaration]
    mentioned = set[str]().union(*(each.mentions for each in summaries.values()))
    for _, chunk in scope.program.parsed.chunks:
        if not chunk.items and chunk.errors:
            mentioned |= words_of(chunk.text)
    for name in _unused(rules.keys() - inferences, mentioned, bool(inferences), scope):
        message = f"nothing invokes `{name}`, so no inference enforces it"
        hint = f"write `@{name}(...);` in a `subjectto` block"
        yield Diagnostic(codes.UNUSED_CONSTRAINT, sites[name].name_span, message, hint)
    for name in _without_variables(rules, inferences):
        message = f"`{name}` has no variable, so no choice of labels can help it to hold"
        hint = "put a learned or `scores` function beside `::`; a coded function is a constant"
        yield Diagnostic(codes.NO_VARIABLE, sites[name].name_span, message, hint)


def _unused(
    constraints: set[str], mentioned: set[str], has_inference: bool, scope: FileScope
) -> set[str]:
    """Where no inference draws on the file, its constraints may be tests for Python to call."""
    unused = constraints - mentioned
    for reader in scope.search.readers() if unused else ():
        used = {each for each in constraints & reader.words if not reader.declaration(each)}
        has_inference |= bool(used) and "subjectto" in reader.words
        unused -= used
    return unused if has_inference else set()


def _without_variables(rules: dict[str, Summary], inferences: list[str]) -> list[str]:
    """Only what is enforced counts: `@IsNear(x) => ...` is a good use of such a constraint."""
    enforced = reached(inferences, lambda name: rules[name].enforced & rules.keys())
    suspects = [each for each in enforced if rules[each].tests and not rules[each].has_variable]
    if not suspects:
        return []
    invokers: dict[str, list[str]] = {}
    for name, summary in rules.items():
        for invoked in summary.invoked:
            invokers.setdefault(invoked, []).append(name)
    direct = (name for name, summary in rules.items() if summary.has_variable)
    varying = reached(direct, lambda name: invokers.get(name, ()))
    return [each for each in suspects if each not in varying]
