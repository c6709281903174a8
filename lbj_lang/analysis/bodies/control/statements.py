"""Java's statements. `return`, `sense` and formulas go to the kind of body that they are in."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.control.formulas import Formulas, is_recovered
from lbj_lang.analysis.bodies.control.outputs import Output
from lbj_lang.analysis.bodies.control.switches import check_cases
from lbj_lang.analysis.bodies.conversions import PRIMITIVES, fits, is_host
from lbj_lang.analysis.bodies.hierarchy import array_of, common_type, library_type
from lbj_lang.analysis.bodies.type_names import is_inferred, resolve_type
from lbj_lang.analysis.bodies.values.applications import applied, is_constraint
from lbj_lang.analysis.bodies.values.expectations import variable_type
from lbj_lang.analysis.bodies.values.expressions import Expressions
from lbj_lang.analysis.symbols import Basic, Type
from lbj_lang.syntax import nodes


class Statements:
    def __init__(self, expressions: Expressions, output: Output) -> None:
        self._expressions = expressions
        self._context = expressions.context
        self._facts = expressions.context.facts
        self._output = output
        self._formulas = Formulas(expressions)
        self.has_stated = False
        """Whether a statement is a constraint, or was meant as one."""

    def statement(self, node: nodes.Statement) -> None:
        expressions = self._expressions
        match node:
            case nodes.Block():
                with self._context.nested():
                    self._sequence(node.statements)
            case nodes.LocalDeclaration():
                self._declaration(node)
            case nodes.ExpressionStatement():
                self._effect(node.expression)
            case nodes.ConstraintStatement():
                self._constraint(node, is_allowed=self._output.is_constraint)
            case nodes.Return():
                self._output.returned(node)
            case nodes.Sense() | nodes.SenseAll():
                self._output.sensed(node)
            case nodes.If():
                self._chain(node)
            case nodes.While() | nodes.DoWhile():
                expressions.expect(node.condition, Basic.BOOLEAN)
                self._inner(node.body)
            case nodes.For() | nodes.ForEach():
                with self._context.nested():
                    self._header(node)
                    self.statement(node.body)
            case nodes.Switch():
                check_cases(expressions, node)
                with self._context.nested():
                    for case in node.cases:
                        self._sequence(case.statements)
            case nodes.Labelled():
                self.statement(node.body)
            case nodes.Throw():
                self._throwable(node.value, expressions.value(node.value))
            case nodes.Assert():
                expressions.expect(node.condition, Basic.BOOLEAN)
                if node.message:
                    expressions.value(node.message)
            case nodes.Synchronized():
                if (type := expressions.value(node.lock)) in PRIMITIVES:
                    message = f"expected an object, found `{type}`"
                    self._facts.report(codes.TYPE_MISMATCH, node.lock, message)
                self.statement(node.body)
            case nodes.Try():
                self._try(node)

    def _sequence(self, statements: list[nodes.Statement]) -> None:
        for each in statements:
            self.statement(each)

    def _inner(self, node: nodes.Statement) -> None:
        """A branch is a scope even without braces."""
        with self._context.nested():
            self.statement(node)

    def _chain(self, rest: nodes.Statement | None) -> None:
        while isinstance(rest, nodes.If):
            self._expressions.expect(rest.condition, Basic.BOOLEAN)
            self._inner(rest.then)
            rest = rest.otherwise
        if rest:
            self._inner(rest)

    def _header(self, node: nodes.For | nodes.ForEach) -> None:
        if isinstance(node, nodes.ForEach):
            self._expressions.value(node.collection)
            type = variable_type(self._context, node.variable, node.collection, is_cast=False)
            self._context.declare(node.variable.name, type)
            return
        for each in [*node.initializers, *node.updates]:
            if isinstance(each, nodes.ConstraintStatement):
                self._constraint(each, is_allowed=False)
            else:
                self.statement(each)
        if node.condition:
            self._expressions.expect(node.condition, Basic.BOOLEAN)

    def _declaration(self, node: nodes.LocalDeclaration) -> None:
        context = self._context
        if is_inferred(node.type):
            for each in node.declarators:
                self._facts.types[node.type] = type = self._inferred(each)
                context.declare(each.name, type, node.is_final)
            return
        element = resolve_type(node.type, context.scope, self._facts)
        for each in node.declarators:
            local = context.declare(each.name, array_of(element, each.dimensions), node.is_final)
            if each.value:
                self._expressions.expect(each.value, local.type)
            else:
                context.blanks.add(local)

    def _inferred(self, declarator: nodes.Declarator) -> Type:
        type = self._expressions.value(declarator.value) if declarator.value else Basic.NULL
        if type is Basic.NULL or declarator.dimensions:
            message = f"`var` cannot tell the type of `{declarator.name.text}`"
            self._facts.report(codes.INVALID_TYPE, declarator.name, message, "name the type")
            return Basic.UNKNOWN
        return type

    def _effect(self, node: nodes.Expression) -> None:
        self._expressions.effect(node)
        symbol = applied(node, self._facts)
        if self._output.is_constraint and symbol and is_constraint(symbol):
            self.has_stated = True
            message = f"this tests `{symbol.name}` and drops the answer, so nothing is enforced"
            hint = f"write `@{symbol.name}(...)`"
            self._facts.report(codes.DISCARDED_CONSTRAINT, node, message, hint)

    def _constraint(self, node: nodes.ConstraintStatement, is_allowed: bool) -> None:
        self.has_stated = True
        if not (node.cost or isinstance(nodes.unparenthesized(node.formula), nodes.Formula)):
            if not is_allowed:
                self._dropped(node.formula)
                return
        elif not is_allowed:
            place = "a `for` header" if self._output.is_constraint else self._output.description
            message = f"{place} cannot state a constraint"
            hint = "formulas belong in the body of a `constraint` or of `subjectto`"
            self._facts.report(codes.MISPLACED_FORMULA, node.formula, message, hint)
        self._formulas.statement(node)

    def _dropped(self, node: nodes.Expression) -> None:
        self._expressions.effect(node)
        if not is_recovered(node):
            is_test = isinstance(node, nodes.Binary) and node.operator == "=="
            hint = "`=` assigns, and `==` compares" if is_test else self._output.hint
            self._facts.report(codes.NOT_A_STATEMENT, node, "this value is never used", hint)

    def _try(self, node: nodes.Try) -> None:
        context = self._context
        self.statement(node.body)
        for catch in node.catches:
            caught: Type = Basic.NULL
            for name in catch.types:
                type = resolve_type(name, context.scope, self._facts, wants_object=True)
                self._throwable(name, type)
                caught = common_type(caught, type, context.scope)
            with context.nested():
                context.declare(catch.name, caught)
                self.statement(catch.body)
        if node.final:
            self.statement(node.final)

    def _throwable(self, node: nodes.Node, type: Type) -> None:
        if not (is_host(type) or fits(type, library_type("Throwable"), self._context.scope)):
            self._facts.report(codes.TYPE_MISMATCH, node, f"expected an exception, found `{type}`")
