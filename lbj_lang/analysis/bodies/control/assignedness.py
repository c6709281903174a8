"""Follows, through an expression, which variables have a value yet."""

from typing import NamedTuple

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.facts import Facts, Local
from lbj_lang.syntax import nodes


class State(NamedTuple):
    """What may hold on some path to a point. The default holds where no path leads."""

    unset: frozenset[Local] = frozenset()
    spent: frozenset[Local] = frozenset()
    """The `final` variables that may have had their one assignment."""

    def joined(self, other: "State") -> "State":
        return State(self.unset | other.unset, self.spent | other.spent)


def truth_of(condition: nodes.Expression | None) -> bool | None:
    """The value of a literal condition. A `for` without one runs for ever."""
    if condition is None:
        return True
    literal = literal_value(condition)
    return literal.value if literal and isinstance(literal.value, bool) else None


class Assignedness:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._reported: set[Local] = set()

    def after(self, node: nodes.Node, state: State) -> State:
        if not (state.unset or state.spent):
            return state
        match node:
            case nodes.Name():
                self._read(node, state)
            case nodes.Assign(target=target) | nodes.Step(operand=target):
                name = nodes.unparenthesized(target)
                if not (isinstance(name, nodes.Name) and node.operator == "="):
                    state = self.after(target, state)
                if isinstance(node, nodes.Assign):
                    state = self.after(node.value, state)
                return self._written(name, state)
            case nodes.Binary() | nodes.Conditional():
                when_true, when_false = self.branches(node, state)
                return when_true.joined(when_false)
            case _:
                for child in node.children():
                    state = self.after(child, state)
        return state

    def branches(self, node: nodes.Expression | None, state: State) -> tuple[State, State]:
        """The states when a condition turns out true, and when false."""
        truth = truth_of(node)
        if truth is not None or node is None:
            return (state, State()) if truth else (State(), state)
        if not (state.unset or state.spent):
            return state, state
        match node := nodes.unparenthesized(node):
            case nodes.Unary(operator="!"):
                when_true, when_false = self.branches(node.operand, state)
                return when_false, when_true
            case nodes.Conditional():
                first, second = self.branches(node.condition, state)
                then, other = self.branches(node.then, first), self.branches(node.otherwise, second)
                return then[0].joined(other[0]), then[1].joined(other[1])
            case nodes.Binary():
                return self._run(node, state)
        state = self.after(node, state)
        return state, state

    def _run(self, node: nodes.Expression, state: State) -> tuple[State, State]:
        run: list[nodes.Binary] = []
        while isinstance(node, nodes.Binary):
            run.append(node)
            node = node.left
        when_true, when_false = self.branches(node, state)
        for each in reversed(run):
            if each.operator == "&&":
                when_true, later = self.branches(each.right, when_true)
                when_false = when_false.joined(later)
            elif each.operator == "||":
                later, when_false = self.branches(each.right, when_false)
                when_true = when_true.joined(later)
            else:
                when_true = when_false = self.after(each.right, when_true.joined(when_false))
        return when_true, when_false

    def _read(self, name: nodes.Name, state: State) -> None:
        local = self._facts.locals.get(name)
        if local and local in state.unset and local not in self._reported:
            self._reported.add(local)
            message = f"`{name.text}` may have no value yet"
            hint = "give it one where it is declared"
            self._facts.report(codes.UNASSIGNED_VARIABLE, name, message, hint)

    def _written(self, target: nodes.Expression, state: State) -> State:
        local = self._facts.locals.get(target)
        if local in state.spent:
            message = f"`{local.name.text}` is final, and may already have its value"
            self._facts.report(codes.FINAL_ASSIGNED, target, message)
        if local is None or local not in state.unset:
            return state
        return State(
            state.unset - {local}, state.spent | {local} if local.is_final else state.spent
        )
