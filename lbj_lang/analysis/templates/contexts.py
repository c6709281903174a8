"""Finds each constraint statement of a body, with the Java loops and conditions around it."""

from collections.abc import Iterator

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.symbols import Basic
from lbj_lang.analysis.templates.model import Context
from lbj_lang.syntax import nodes

_Found = Iterator[tuple[nodes.ConstraintStatement, Context]]
_JUMPS = (nodes.Break, nodes.Continue)
_MAY_BE_SKIPPED = "unless an earlier break or continue skips it"


class ContextFinder:
    def __init__(self, checked: CheckedDeclaration) -> None:
        self._checked = checked
        self._text = checked.text

    def each(
        self, variable: nodes.Parameter, collection: nodes.Expression, context: Context
    ) -> Context:
        source = self._text(collection)
        line = f"for each {variable.name.text} in {source}"
        return context.looping(line, *self.locals([variable.name]), collection=source)

    def test(self, condition: nodes.Expression, value: bool, context: Context) -> Context:
        return context.inside(f"{'if' if value else 'unless'} {self._text(condition)}")

    def locals(self, names: list[nodes.Identifier]) -> list[Local]:
        known = self._checked.facts.locals
        return [known[name] for name in names if name in known]

    def statements(self, node: nodes.Node | None, context: Context) -> _Found:
        while isinstance(node, nodes.If):  # a loop, since an `else if` chain may be long
            yield from self.statements(node.then, self.test(node.condition, True, context))
            context, node = self.test(node.condition, False, context), node.otherwise
        match node:
            case nodes.ConstraintStatement():
                yield node, context
            case nodes.Block():
                yield from self._sequence(node.statements, context)
            case nodes.ForEach():
                inner = self.each(node.variable, node.collection, context)
                yield from self._passes(node.body, inner)
            case nodes.For():
                yield from self._passes(node.body, self._counted(node, context))
            case nodes.While() | nodes.DoWhile():
                start = "while" if isinstance(node, nodes.While) else "once, then while"
                inner = context.looping(f"{start} {self._text(node.condition)}")
                yield from self._passes(node.body, inner)
            case nodes.Switch():
                yield from self._cases(node, context)
            case nodes.Catch():
                caught = " | ".join(map(self._text, node.types))
                yield from self.statements(node.body, context.inside(f"on catching {caught}"))
            case nodes.Try() | nodes.Labelled() | nodes.Synchronized():
                for child in node.children():
                    yield from self.statements(child, context)

    def _sequence(self, statements: list[nodes.Statement], context: Context) -> _Found:
        has_stated = False
        for statement in statements:
            for found in self.statements(statement, context):
                has_stated = True
                yield found
            if has_stated and (names := self._reassigned(statement)):
                # Else one name would seem to mean one object in the rows above and below.
                line = self._checked.position(statement).line
                context = context.inside(f"with the new {names} from line {line}")
            if (
                isinstance(statement, nodes.If)
                and not statement.otherwise
                and _ends_in_jump(statement.then)
            ):
                context = self.test(statement.condition, False, context)
            elif _MAY_BE_SKIPPED not in context.lines and _jumps_out(statement):
                context = context.inside(_MAY_BE_SKIPPED)

    def _reassigned(self, statement: nodes.Statement) -> str:
        """The locals from outside a statement that it may change."""
        known = self._checked.facts.locals
        changes = (each for each in statement.walk() if isinstance(each, nodes.Assign | nodes.Step))
        targets = (known.get(nodes.changed_by(each)) for each in changes)
        outer = (each for each in targets if each and each.name.start < statement.start)
        return ", ".join(dict.fromkeys(each.name.text for each in outer))

    def _passes(self, body: nodes.Statement, context: Context) -> _Found:
        """A loop's body. A `break` skips the later passes, even of the statements above it."""
        leaves = _jumps_out(body, (nodes.Continue,))
        return self.statements(body, context.inside("until a break") if leaves else context)

    def _counted(self, loop: nodes.For, context: Context) -> Context:
        start, step = (
            ", ".join(self._text(each).removesuffix(";") for each in part)
            for part in (loop.initializers, loop.updates)
        )
        test = self._text(loop.condition) if loop.condition else ""
        declared = [
            declarator.name
            for each in loop.initializers
            if isinstance(each, nodes.LocalDeclaration)
            for declarator in each.declarators
            if declarator.value
        ]
        counters = [each for each in self.locals(declared) if isinstance(each.type, Basic)]
        return context.looping(f"for ({start}; {test}; {step})", *counters)

    def _cases(self, switch: nodes.Switch, context: Context) -> _Found:
        reaching: list[str] = []
        for case in switch.cases:
            reaching += map(self._text, case.labels) if case.labels else ["in no other case"]
            line = f"when {self._text(switch.subject)} is {' or '.join(reaching)}"
            yield from self._sequence(case.statements, context.inside(line))
            if case.statements and _ends_in_jump(case.statements[-1]):
                reaching = []


def _ends_in_jump(statement: nodes.Statement) -> bool:
    if isinstance(statement, nodes.Block) and statement.statements:
        return _ends_in_jump(statement.statements[-1])
    return isinstance(statement, _JUMPS)


def _jumps_out(statement: nodes.Statement, ignored: tuple[type, ...] = ()) -> bool:
    """Whether a `break` or `continue` in a statement may skip what follows it."""
    labels: set[str] = set()
    pending: list[tuple[nodes.Node, tuple[type, ...]]] = [(statement, ignored)]
    while pending:
        node, absorbed = pending.pop()
        if isinstance(node, _JUMPS):
            if not (node.label.text in labels if node.label else isinstance(node, absorbed)):
                return True
        elif isinstance(node, nodes.Labelled):
            labels.add(node.label.text)
        elif isinstance(node, nodes.Loop):
            absorbed = _JUMPS
        elif isinstance(node, nodes.Switch):
            absorbed += (nodes.Break,)
        pending += (
            (each, absorbed) for each in node.children() if not isinstance(each, nodes.Expression)
        )
    return False
