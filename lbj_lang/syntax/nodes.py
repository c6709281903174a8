"""The syntax tree.

Offsets count from the start of the node's chunk, so that a chunk's tree stays valid when the text
above it changes. Nodes compare by identity, and hold no meaning: `analysis` keeps that beside them.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal as OneOf
from typing import TypeVar, dataclass_transform

from lbj_lang.base.results import Kind, Shape
from lbj_lang.base.spans import Span

_T = TypeVar("_T")


@dataclass_transform(eq_default=False)
def _node(cls: type[_T]) -> type[_T]:
    # No repr: generating one for every class would slow each start.
    return dataclass(slots=True, eq=False, repr=False)(cls)


@_node
class Node:
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def children(self) -> Iterator[Node]:
        names: tuple[str, ...] = self.__match_args__
        for name in names[2:]:
            value = getattr(self, name)
            if isinstance(value, Node):
                yield value
            elif type(value) is list and value and isinstance(value[0], Node):
                yield from value

    def walk(self) -> Iterator[Node]:
        """This node and all below it, parents first."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(list(node.children())))


@_node
class Identifier(Node):
    text: str
    """Empty where error recovery supplied the name; nothing more is reported about those."""


@_node
class QualifiedName(Node):
    parts: list[Identifier]

    @property
    def text(self) -> str:
        return ".".join(part.text for part in self.parts)


@_node
class TypeName(Node):
    """A type. Primitives, `var` and `?` are names too; `? extends T` is read as `T`."""

    name: QualifiedName
    arguments: list[TypeName] | None
    """None without angle brackets, and empty for `<>`."""
    dimensions: int


@_node
class Parameter(Node):
    type: TypeName
    name: Identifier


# Java expressions


@_node
class Expression(Node):
    pass


@_node
class Literal(Expression):
    """Escapes are decoded, and a `float` is rounded to 32 bits. A sign is a `Unary`."""

    kind: OneOf["int", "long", "float", "double", "boolean", "char", "String", "null"]
    value: int | float | bool | str | None


@_node
class Name(Expression):
    text: str
    """Empty where error recovery supplied the expression."""


@_node
class Parenthesized(Expression):
    inner: Expression


@_node
class Field(Expression):
    target: Expression
    name: Identifier


@_node
class Index(Expression):
    target: Expression
    index: Expression


@_node
class Call(Expression):
    target: Expression | None
    name: Identifier
    arguments: list[Expression]


@_node
class New(Expression):
    type: TypeName
    arguments: list[Expression]


@_node
class ArrayInitializer(Expression):
    elements: list[Expression]


@_node
class NewArray(Expression):
    """`new int[n][]` has the type `int[][]` and one size."""

    type: TypeName
    sizes: list[Expression]
    initializer: ArrayInitializer | None


@_node
class Unary(Expression):
    operator: OneOf["+", "-", "~", "!"]
    operand: Expression


@_node
class Step(Expression):
    operator: OneOf["++", "--"]
    operand: Expression
    is_prefix: bool


@_node
class Binary(Expression):
    left: Expression
    operator: str
    right: Expression


@_node
class InstanceOf(Expression):
    operand: Expression
    type: TypeName


@_node
class Cast(Expression):
    type: TypeName
    operand: Expression


@_node
class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@_node
class Assign(Expression):
    target: Expression
    operator: str
    """`=`, `+=`, and so on."""
    value: Expression


@_node
class ParameterSet(Expression):
    """`{{1, 5}}`."""

    members: list[Expression]


@_node
class ParameterRange(Expression):
    """`{{first -> last : step}}`."""

    first: Expression
    last: Expression
    step: Expression


# Formulas. They parse wherever an expression does; the checker says where they belong.
# An operand that is not a formula, inside any parentheses, is a Java boolean.


Tuned = ParameterSet | ParameterRange


@_node
class Formula(Expression):
    pass


@_node
class Comparison(Formula):
    left: Expression
    operator: OneOf["::", "!:"]
    right: Expression


@_node
class Negation(Formula):
    """`!` before a formula. `!F(x) :: v` negates the whole comparison."""

    operand: Expression


@_node
class Connective(Formula):
    """A whole run of one operator, so that a long conjunction is flat. `<=>` associates left."""

    operator: OneOf["/\\", "\\/", "=>", "<=>"]
    operands: list[Expression]
    operator_spans: list[Span]


@_node
class Quantifier(Formula):
    keyword: OneOf["forall", "exists", "atleast", "atmost"]
    bound: Expression | None
    variable: Parameter
    collection: Expression
    weight: Expression | None
    body: Expression


@_node
class Invocation(Formula):
    """`@C(x)`."""

    name: QualifiedName
    arguments: list[Expression]


# Statements


@_node
class Statement(Node):
    pass


@_node
class Block(Statement):
    """Also the empty statement `;`."""

    statements: list[Statement]


@_node
class Declarator(Node):
    name: Identifier
    dimensions: int
    """Brackets after the name, as in `int a[]`."""
    value: Expression | None


@_node
class LocalDeclaration(Statement):
    is_final: bool
    type: TypeName
    declarators: list[Declarator]


@_node
class ExpressionStatement(Statement):
    """An assignment, a step, a call or a `new`."""

    expression: Expression


@_node
class ConstraintStatement(Statement):
    """Any other expression that stands as a statement, and `soft cost : formula;`."""

    cost: Expression | None
    formula: Expression


@_node
class If(Statement):
    condition: Expression
    then: Statement
    otherwise: Statement | None


@_node
class While(Statement):
    condition: Expression
    body: Statement


@_node
class DoWhile(Statement):
    body: Statement
    condition: Expression


@_node
class For(Statement):
    initializers: list[Statement]
    condition: Expression | None
    updates: list[Statement]
    body: Statement


@_node
class ForEach(Statement):
    variable: Parameter
    collection: Expression
    body: Statement


Loop = While | DoWhile | For | ForEach


@_node
class SwitchCase(Node):
    labels: list[Expression]
    """Empty for `default`."""
    statements: list[Statement]


@_node
class Switch(Statement):
    subject: Expression
    cases: list[SwitchCase]


@_node
class Labelled(Statement):
    label: Identifier
    body: Statement


@_node
class Break(Statement):
    label: Identifier | None


@_node
class Continue(Statement):
    label: Identifier | None


@_node
class Return(Statement):
    value: Expression | None


@_node
class Throw(Statement):
    value: Expression


@_node
class Assert(Statement):
    condition: Expression
    message: Expression | None


@_node
class Synchronized(Statement):
    lock: Expression
    body: Block


@_node
class Catch(Node):
    types: list[TypeName]
    name: Identifier
    body: Block


@_node
class Try(Statement):
    body: Block
    catches: list[Catch]
    final: Block | None


@_node
class Sense(Statement):
    """`sense value;` and `sense name : value;`."""

    name: Expression | None
    value: Expression


@_node
class SenseAll(Statement):
    value: Expression


# Function expressions


@_node
class ResultType(Node):
    kind: Kind
    labels: list[Expression] | None
    """Literals, perhaps with a sign."""
    shape: Shape


@_node
class FunctionExpression(Node):
    pass


@_node
class FunctionName(FunctionExpression):
    name: QualifiedName


@_node
class Coded(FunctionExpression):
    body: Block


@_node
class Scored(FunctionExpression):
    """`scores { ... }`."""

    body: Block


@_node
class Constrained(FunctionExpression):
    """`Joint(F)`."""

    inference: QualifiedName
    function: QualifiedName


@_node
class FunctionCast(FunctionExpression):
    result: ResultType
    operand: FunctionExpression


@_node
class FunctionGroup(FunctionExpression):
    """Parentheses."""

    inner: FunctionExpression


@_node
class Conjunction(FunctionExpression):
    left: FunctionExpression
    right: FunctionExpression


@_node
class Composite(FunctionExpression):
    parts: list[FunctionExpression]


@_node
class Clause(Node):
    """A clause of `learn` or of an inference. They stay in order, and repeats are kept."""


@_node
class Learn(FunctionExpression):
    labeler: FunctionExpression | None
    clauses: list[Clause]


@_node
class Using(Clause):
    features: FunctionExpression


@_node
class From(Clause):
    source: Expression
    rounds: Expression | None


@_node
class With(Clause):
    """`with new Class(...)`. A bare class name is read as a `New` without arguments."""

    value: New


@_node
class WithBlock(Clause):
    """`with Class { ... }`."""

    type: TypeName
    body: Block


@_node
class Setting(Clause):
    """A keyword and its values: one, except `cval k ["policy"]` and `prune scope type limit`."""

    keyword: OneOf[
        "encoding",
        "testFrom",
        "evaluate",
        "cval",
        "alpha",
        "testingMetric",
        "preExtract",
        "prune",
        "progressOutput",
    ]
    values: list[Expression]


@_node
class HeadFinder(Clause):
    parameter: Parameter
    body: Block


@_node
class SubjectTo(Clause):
    body: Block


@_node
class NormalizedBy(Clause):
    """A bare class name is read as a `New` without arguments."""

    function: QualifiedName | None
    value: New


@_node
class Predict(Clause):
    function: QualifiedName
    objects: Expression
    gold: QualifiedName | None


# The top level


@_node
class Package(Node):
    name: QualifiedName


@_node
class Import(Node):
    name: QualifiedName
    is_wildcard: bool


@_node
class Declaration(Node):
    doc: str | None
    """The text of the `/** */` comment above it."""
    name: Identifier
    parameter: Parameter


@_node
class Cache(Node):
    keyword: OneOf["cached", "cachedin", "cachedinmap"]
    field: Expression | None


@_node
class FunctionDeclaration(Declaration):
    result: ResultType
    caches: list[Cache]
    definition: FunctionExpression | None
    """None where a syntax error left only the header."""


@_node
class ConstraintDeclaration(Declaration):
    body: Block


@_node
class InferenceDeclaration(Declaration):
    clauses: list[Clause]


def unparenthesized(expression: Expression) -> Expression:
    while isinstance(expression, Parenthesized):
        expression = expression.inner
    return expression


def changed_by(change: Assign | Step) -> Expression:
    return unparenthesized(change.target if isinstance(change, Assign) else change.operand)
