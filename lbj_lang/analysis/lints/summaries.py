"""All that the lints learn from one declaration alone, which lasts as long as its facts do."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lbj_lang.analysis.bodies.values.applications import applied
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.lints.constant_formulas import constant_formulas
from lbj_lang.analysis.lints.operands import may_have_variable, subformulas
from lbj_lang.analysis.lints.origins import Origin, origin_of
from lbj_lang.analysis.lints.quantifiers import quantifier_warnings
from lbj_lang.analysis.sources.programs import words_of
from lbj_lang.analysis.symbols import Declared
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Source
from lbj_lang.syntax import nodes


@dataclass(slots=True)
class Summary:
    facts: Facts
    mentions: set[str]
    """The names of the other declarations that it may use."""
    origin: Origin
    warnings: list[Diagnostic] = field(default_factory=list)
    comparisons: list[nodes.Comparison] = field(default_factory=list)
    compared: dict[str, Declared] = field(default_factory=dict)
    """The functions that its comparisons apply, by name."""
    has_variable: bool = False
    """Or may have. Not counting those that it gets by invoking its own file's constraints."""
    invoked: set[str] = field(default_factory=set)
    """The constraints of its own file that it invokes."""
    enforced: set[str] = field(default_factory=set)
    """Those of them that must hold for it to hold."""
    tests: bool = False
    """Whether it has a comparison or a boolean of its own."""


def summarise(checked: CheckedDeclaration) -> Summary:
    """Of a declaration with an error, nothing is said and everything is thought possible."""
    facts, name = checked.facts, checked.node.name.text
    if checked.has_errors:
        words = words_of(checked.chunk.text)
        return Summary(facts, words - {name}, Origin(), has_variable=True)
    mentions = {each.name for each in facts.symbols.values()} - {name}
    summary = Summary(facts, mentions, origin_of(checked.node))
    if not isinstance(checked.node, nodes.FunctionDeclaration):
        source = Source(name, checked.chunk.text)
        for statement in _statements(checked.node):
            _add_statement(summary, statement, checked, source)
    return summary


def _statements(declaration: nodes.Declaration) -> Iterator[nodes.ConstraintStatement]:
    pending: list[nodes.Node] = [declaration]
    while pending:
        node = pending.pop()
        if isinstance(node, nodes.ConstraintStatement):
            yield node
        elif not isinstance(node, nodes.Expression):
            pending += node.children()


def _add_statement(
    summary: Summary,
    statement: nodes.ConstraintStatement,
    checked: CheckedDeclaration,
    source: Source,
) -> None:
    quantifiers, enforced = [], set(_enforced(statement.formula))
    for node in subformulas(statement.formula):
        if isinstance(node, nodes.Comparison):
            _add_comparison(summary, node)
        elif isinstance(node, nodes.Quantifier):
            quantifiers.append(node)
        elif isinstance(node, nodes.Invocation):
            symbol = checked.facts.applications.get(node)
            if isinstance(symbol, Declared) and symbol.path == checked.symbol.path:
                summary.invoked.add(symbol.name)
                summary.enforced.update([symbol.name] if node in enforced else [])
            else:
                summary.has_variable = True
        elif not isinstance(node, nodes.Formula):
            summary.tests = True
    summary.warnings += quantifier_warnings(quantifiers, checked, source)
    summary.warnings += constant_formulas(statement.formula, checked)


def _add_comparison(summary: Summary, node: nodes.Comparison) -> None:
    summary.tests = True
    summary.has_variable |= may_have_variable(node, summary.facts)
    summary.comparisons.append(node)
    for side in node.left, node.right:
        if isinstance(symbol := applied(side, summary.facts), Declared):
            summary.compared[symbol.name] = symbol


def _enforced(formula: nodes.Expression) -> Iterator[nodes.Expression]:
    """The parts that hold whenever it does."""
    match node := nodes.unparenthesized(formula):
        case nodes.Quantifier(keyword="forall"):
            yield from _enforced(node.body)
        case nodes.Connective(operator="/\\"):
            for operand in node.operands:
                yield from _enforced(operand)
        case _:
            yield node
