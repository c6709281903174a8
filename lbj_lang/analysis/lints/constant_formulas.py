"""Formulas that are true, or false, whatever the labels and the data are."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.bodies.values.applications import applied_result
from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.lints import codes
from lbj_lang.analysis.lints.operands import operands_of
from lbj_lang.analysis.lints.truth_tables import Cases, Term
from lbj_lang.analysis.symbols import Basic
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes

_CHANGING = ("add", "next", "offer", "poll", "pop", "previous", "put", "random", "read", "remove")
"""How the names of methods start that may answer differently each time."""


class _Test(NamedTuple):
    """Whether a term has a value."""

    term: Term
    value: Hashable = True
    domain: Sequence[Hashable] = (False, True)
    """The term's values. None stands for all those that the formula does not mention."""
    is_negated: bool = False


def constant_formulas(formula: nodes.Expression, checked: CheckedDeclaration) -> list[Diagnostic]:
    """The smallest constant parts of a statement's formula, other than `true` and `false`."""
    found = list(_Finder(checked).search(formula))
    return [] if found and _may_change(formula, checked.facts) else found


class _Finder:
    def __init__(self, checked: CheckedDeclaration) -> None:
        self._facts = checked.facts
        self._text = checked.chunk.text
        self._atoms: dict[nodes.Expression, _Test | bool] = {}

    def search(self, formula: nodes.Expression) -> Iterator[Diagnostic]:
        formula = nodes.unparenthesized(formula)
        leaves = list(_leaves(formula))
        domains = self._domains(leaves)
        if not Cases.are_few(domains):
            for operand in operands_of(formula):
                yield from self.search(operand)
            return
        found: list[Diagnostic] = []
        self._table(formula, Cases(domains), found)
        yield from found
        for leaf in leaves:
            if isinstance(leaf, nodes.Quantifier):
                yield from self.search(leaf.body)

    def _domains(self, leaves: list[nodes.Expression]) -> dict[Term, Sequence[Hashable]]:
        """The values that no test mentions behave alike, so one of them is enough."""
        tests = [atom for each in leaves if isinstance(atom := self._atom(each), _Test)]
        values: dict[Term, dict[Hashable, None]] = {}
        for test in tests:
            values.setdefault(test.term, {})[test.value] = None
        for term, domain in {test.term: test.domain for test in tests}.items():
            if any(each not in values[term] for each in domain):
                values[term][None] = None
        return {term: list(each) for term, each in values.items()}

    def _table(self, node: nodes.Expression, cases: Cases, found: list[Diagnostic]) -> int:
        node, earlier = nodes.unparenthesized(node), len(found)
        if node in self._atoms:
            table = _atom_table(self._atoms[node], cases)
        else:
            tables = [self._table(each, cases, found) for each in operands_of(node)]
            if isinstance(node, nodes.Connective):
                table = cases.connected(node.operator, tables)
            else:
                table = cases.negated(tables[0])
        if table in (0, cases.always) and len(found) == earlier and isinstance(node, nodes.Formula):
            truth = "true" if table else "false"
            message = f"this formula is always {truth}"
            found.append(Diagnostic(codes.CONSTANT_FORMULA, node.span, message, _hint(node, table)))
        return table

    def _atom(self, node: nodes.Expression) -> _Test | bool:
        if node not in self._atoms:
            self._atoms[node] = self._read(node)
        return self._atoms[node]

    def _read(self, node: nodes.Expression) -> _Test | bool:
        match node:
            case nodes.Literal(value=bool(truth)):
                return truth
            case nodes.Comparison():
                same = self._sameness(*map(nodes.unparenthesized, (node.left, node.right)))
                if node.operator == "::":
                    return same
                return not same if isinstance(same, bool) else same._replace(is_negated=True)
            case nodes.Quantifier(bound=nodes.Expression() as bound, weight=None):
                literal = literal_value(bound)
                is_lower = node.keyword == "atleast"
                if literal and isinstance(literal.value, int) and literal.value < int(is_lower):
                    return is_lower
        return _Test(("holds", self._spelling(node)))

    def _sameness(self, left: nodes.Expression, right: nodes.Expression) -> _Test | bool:
        first, second = literal_label(left), literal_label(right)
        if first is not None and second is not None:
            return first == second
        if first is None and second is None:
            sides = frozenset(map(self._spelling, (left, right)))
            return len(sides) == 1 or _Test(sides)
        term, label = (left, second) if first is None else (right, first)
        return _Test(self._spelling(term), label, self._labels(term))

    def _labels(self, term: nodes.Expression) -> Sequence[str | None]:
        """An argument such as `t.next()` may well be null, and then so is the label."""
        result = applied_result(term, self._facts)
        if result and result.labels and isinstance(term, nodes.Call):
            is_plain = isinstance(term.arguments[0], nodes.Name)
            return result.labels if is_plain else (None,)
        return (None,)

    def _spelling(self, node: nodes.Expression) -> str:
        return self._text[node.start : node.end]


def _leaves(formula: nodes.Expression) -> Iterator[nodes.Expression]:
    """A quantifier is one, since its body speaks of other objects."""
    pending = [formula]
    while pending:
        node = nodes.unparenthesized(pending.pop())
        if not isinstance(node, nodes.Quantifier) and (operands := operands_of(node)):
            pending += operands
        else:
            yield node


def _atom_table(atom: _Test | bool, cases: Cases) -> int:
    if isinstance(atom, bool):
        return cases.always if atom else 0
    table = cases.where(atom.term, atom.value)
    return cases.negated(table) if atom.is_negated else table


def _hint(node: nodes.Formula, table: int) -> str:
    match node:
        case nodes.Quantifier():
            return "a count is never below 0; to allow no element, write `atmost 0`"
        case nodes.Comparison():
            return "compare a function with another one, or with a label that it need not have"
        case nodes.Connective(operator="/\\") if not table:
            return "its parts exclude each other; to allow any one of them, join them with `\\/`"
        case nodes.Connective(operator="\\/") if table:
            return "one of its parts always holds; to require them all, join them with `/\\`"
    return "see whether one side should have another object, function or label"


def _may_change(formula: nodes.Expression, facts: Facts) -> bool:
    """Whether two parts that are spelled alike may have different values."""
    for node in formula.walk():
        if isinstance(node, nodes.Assign | nodes.Step | nodes.New):
            return True
        if isinstance(node, nodes.Call) and node.target and node.name.text.startswith(_CHANGING):
            receiver = facts.types.get(node.target, Basic.UNKNOWN)
            if receiver is not Basic.FIELD and not is_library(receiver, "Record"):
                return True
    return False
