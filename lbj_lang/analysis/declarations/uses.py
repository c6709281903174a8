"""How one declaration uses others. The checks across declarations need nothing else of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.declarations.leaks import components
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.headers import definition_of
from lbj_lang.analysis.symbols import ClassType, Declared, Symbol
from lbj_lang.syntax import nodes


@dataclass(slots=True)
class Uses:
    parts: dict[nodes.QualifiedName, Declared] = field(default_factory=dict)
    """The functions that a function is built from."""
    components: list[Symbol] = field(default_factory=list)
    """Those of them whose values it passes on."""
    inputs: list[Symbol] = field(default_factory=list)
    """What its value is computed from, if it is neither learned nor constrained."""
    reads: dict[nodes.Call, Symbol] = field(default_factory=dict)
    """The calls in constraint bodies that are not variables."""
    invocations: dict[nodes.Invocation, Declared] = field(default_factory=dict)
    certain: list[nodes.Invocation] = field(default_factory=list)
    """The invocations that every run of the body reaches."""
    has_soft: bool = False

    def edges(self) -> object:
        """All that the checks of other declarations read of it."""
        invoked = self.invocations
        certain = [invoked[each] for each in self.certain]
        return (
            list(self.parts.values()),
            self.components,
            self.inputs,
            list(invoked.values()),
            certain,
            self.has_soft,
        )


def uses_of(declaration: nodes.Declaration, facts: Facts) -> Uses:
    uses = Uses()
    uses.components += components(definition_of(declaration), facts).values()
    calls = dict(_calls(facts))
    for node, symbol in facts.applications.items():
        if isinstance(node, nodes.Invocation) and isinstance(symbol, Declared):
            uses.invocations[node] = symbol
    uses.inputs += (*calls.values(), *uses.invocations.values())
    for expression in facts.results:
        match expression:
            case nodes.FunctionName(name=name) | nodes.Constrained(function=name):
                if isinstance(part := facts.symbols.get(name), Declared):
                    uses.parts[name] = part
                if part and isinstance(expression, nodes.FunctionName):
                    uses.inputs.append(part)
    if any(isinstance(each, nodes.Learn) for each in facts.results):
        uses.inputs.clear()
    for body in _constraint_bodies(declaration):
        _read_body(body, calls, uses, facts)
    return uses


def _calls(facts: Facts) -> Iterator[tuple[nodes.Call, Symbol]]:
    """`F(x)`, `F.discreteValue(x)` and `new F().discreteValue(x)`."""
    for node, symbol in facts.applications.items():
        if isinstance(node, nodes.Call):
            yield node, symbol
    for use in facts.members:
        if isinstance(use, nodes.Call) and use.target and use.name.text == "discreteValue":
            type = facts.types.get(use.target)
            owner = type.symbol if isinstance(type, ClassType) else facts.symbols.get(use.target)
            if owner:
                yield use, owner


def _constraint_bodies(node: nodes.Declaration) -> list[nodes.Block]:
    if isinstance(node, nodes.InferenceDeclaration):
        return [each.body for each in node.clauses if isinstance(each, nodes.SubjectTo)]
    return [node.body] if isinstance(node, nodes.ConstraintDeclaration) else []


def _read_body(
    body: nodes.Block, calls: dict[nodes.Call, Symbol], uses: Uses, facts: Facts
) -> None:
    variables: set[nodes.Call | None] = set()
    for node in body.walk():  # a comparison comes before its operands
        if isinstance(node, nodes.Comparison):
            variables.update(variable_of(each, facts) for each in (node.left, node.right))
        elif isinstance(node, nodes.ConstraintStatement):
            uses.has_soft |= node.cost is not None
        elif isinstance(node, nodes.Call) and node in calls and node not in variables:
            uses.reads[node] = calls[node]
    uses.certain += (each for each in _certain(body, facts) if each in uses.invocations)


def _certain(body: nodes.Block, facts: Facts) -> Iterator[nodes.Invocation]:
    pending: list[nodes.Node] = [body]
    while pending:
        match node := pending.pop():
            case nodes.Invocation():
                yield node
            case nodes.Block():
                pending += node.statements
            case (
                nodes.ConstraintStatement(formula=inner)
                | nodes.Parenthesized(inner=inner)
                | nodes.Negation(operand=inner)
            ):
                pending.append(inner)
            case nodes.Connective():
                for operand in node.operands:
                    pending.append(operand)
                    if _may_skip_the_rest(operand, facts):
                        break


def _may_skip_the_rest(operand: nodes.Expression, facts: Facts) -> bool:
    match nodes.unparenthesized(operand):
        case nodes.Comparison(left=left, right=right):
            return not (variable_of(left, facts) or variable_of(right, facts))
        case other:
            return not isinstance(other, nodes.Invocation)
