"""Follows the paths through a body: jumps, code that cannot run, and unassigned variables."""

from dataclasses import dataclass, field

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.control.assignedness import Assignedness, State, truth_of
from lbj_lang.analysis.facts import Facts
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.syntax import nodes


@dataclass(slots=True)
class _Target:
    """A statement that a jump can leave, and the states in which jumps do."""

    node: nodes.Statement
    labels: list[str]
    breaks: list[State] = field(default_factory=list)
    continues: list[State] = field(default_factory=list)


def _joined(*states: State | None) -> State | None:
    reached = [each for each in states if each is not None]
    for each in reached[1:]:
        reached[0] = reached[0].joined(each)
    return reached[0] if reached else None


class Flow:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._values = Assignedness(facts)
        self._targets: list[_Target] = []

    def after(self, node: nodes.Statement, state: State) -> State | None:
        """None if the statement cannot complete normally."""
        match node:
            case nodes.Block():
                return self._sequence(node.statements, state)
            case nodes.LocalDeclaration():
                return self._declared(node, state)
            case nodes.If():
                return self._chain(node, state)
            case nodes.Break() | nodes.Continue():
                return self._jump(node, state)
            case nodes.Try():
                return self._try(node, state)
            case nodes.Synchronized():
                return self.after(node.body, self._values.after(node.lock, state))
            case nodes.Return() | nodes.Throw():
                self._values.after(node, state)
                return None
        if isinstance(node, nodes.Loop | nodes.Switch | nodes.Labelled):
            return self._breakable(node, state)
        return self._values.after(node, state)

    def _sequence(self, statements: list[nodes.Statement], state: State | None) -> State | None:
        is_dead = False
        for each in statements:
            if state is None and not is_dead:
                is_dead = True
                self._facts.report(codes.UNREACHABLE, each, "this statement can never run")
            state = self.after(each, state or State())
        return None if is_dead else state

    def _declared(self, node: nodes.LocalDeclaration, state: State) -> State:
        for each in node.declarators:
            local = self._facts.locals[each.name]
            blank = State(state.unset | {local}, state.spent)
            if each.value is None:
                state = blank
            else:  # a variable is in scope, and unset, within its own initializer
                unset, spent = self._values.after(each.value, blank)
                state = State(unset - {local}, spent)
        return state

    def _chain(self, rest: nodes.Statement | None, state: State) -> State | None:
        ends = []
        while isinstance(rest, nodes.If):
            when_true, state = self._values.branches(rest.condition, state)
            ends.append(self.after(rest.then, when_true))
            rest = rest.otherwise
        return _joined(*ends, self.after(rest, state) if rest else state)

    def _breakable(self, node: nodes.Statement, state: State) -> State | None:
        labels: list[str] = []
        while isinstance(node, nodes.Labelled):
            text = node.label.text
            if text in labels or any(text in each.labels for each in self._targets):
                message = f"an enclosing statement is already labelled `{text}`"
                self._facts.report(codes.DUPLICATE_JUMP_LABEL, node.label, message)
            labels.append(text)
            node = node.body
        self._targets.append(target := _Target(node, labels))
        if isinstance(node, nodes.Loop):
            end = self._loop(node, state, target)
        elif isinstance(node, nodes.Switch):
            end = self._switch(node, state)
        else:
            end = self.after(node, state)
        self._targets.pop()
        return _joined(end, *target.breaks)

    def _loop(self, node: nodes.Loop, state: State, target: _Target) -> State | None:
        values = self._values
        if isinstance(node, nodes.ForEach):
            state = values.after(node.collection, state)
            return _joined(state, self.after(node.body, state))
        if isinstance(node, nodes.DoWhile):
            again = _joined(self.after(node.body, state), *target.continues)
            if again is None:
                return None
            _, done = values.branches(node.condition, again)
        else:
            if isinstance(node, nodes.For):
                state = self._sequence(node.initializers, state) or state
            entered, done = values.branches(node.condition, state)
            again = _joined(self.after(node.body, entered), *target.continues)
            if isinstance(node, nodes.For):
                self._sequence(node.updates, again or State())
        return None if truth_of(node.condition) else done

    def _switch(self, node: nodes.Switch, state: State) -> State | None:
        state, end = self._values.after(node.subject, state), None
        for case in node.cases:
            end = self._sequence(case.statements, _joined(state, end))
            # A jump to a later case skips these declarations, which are still in scope there.
            skipped = (
                self._facts.locals[declarator.name]
                for each in case.statements
                if isinstance(each, nodes.LocalDeclaration)
                for declarator in each.declarators
            )
            state = State(state.unset.union(skipped), state.spent)
        has_default = any(not case.labels for case in node.cases)
        return end if has_default else _joined(end, state)

    def _jump(self, node: nodes.Break | nodes.Continue, state: State) -> State | None:
        is_break, label = isinstance(node, nodes.Break), node.label
        kinds = nodes.Loop | nodes.Switch if is_break else nodes.Loop
        for target in reversed(self._targets):
            is_proper = isinstance(target.node, kinds)
            if label.text in target.labels if label else is_proper:
                if label and not (is_break or is_proper):
                    message = f"`{label.text}` is not a loop, so it cannot be continued"
                    self._facts.report(codes.MISPLACED_JUMP, node, message)
                (target.breaks if is_break else target.continues).append(state)
                return None
        if label is None:
            message = (
                "`break` needs a loop or a `switch`" if is_break else "`continue` needs a loop"
            )
            self._facts.report(codes.MISPLACED_JUMP, node, message)
        elif label.text:
            hint = did_you_mean(label.text, (t for each in self._targets for t in each.labels))
            message = f"no enclosing statement is labelled `{label.text}`"
            self._facts.report(codes.UNKNOWN_JUMP_LABEL, label, message, hint)
        return state

    def _try(self, node: nodes.Try, state: State) -> State | None:
        jumps = [each for target in self._targets for each in (target.breaks, target.continues)]
        earlier = list(map(len, jumps))
        blocks = [node.body, *(catch.body for catch in node.catches)]
        end = _joined(*[self.after(each, state) for each in blocks])
        if node.final is None:
            return end
        leaving = [each[count:] for each, count in zip(jumps, earlier, strict=True)]
        for each, count in zip(jumps, earlier, strict=True):
            del each[count:]
        final = self.after(node.final, state)
        if final is None:
            return None

        def through(before: State) -> State:
            return State(before.unset & final.unset, before.spent | final.spent)

        for each, states in zip(jumps, leaving, strict=True):
            each.extend(map(through, states))
        return end and through(end)
