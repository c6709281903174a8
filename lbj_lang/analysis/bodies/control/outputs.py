"""How each kind of body gives its result: by `return`, by `sense`, or not at all."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.control.labels import check_labels
from lbj_lang.analysis.bodies.conversions import PRIMITIVES, are_related, is_library, unboxed
from lbj_lang.analysis.bodies.hierarchy import library_type, supertype
from lbj_lang.analysis.bodies.values.applications import applied, applied_result
from lbj_lang.analysis.bodies.values.expectations import elements, expect
from lbj_lang.analysis.bodies.values.expressions import Expressions
from lbj_lang.analysis.symbols import ArrayType, Basic, Type
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.syntax import nodes

Sensing = nodes.Sense | nodes.SenseAll


class Output:
    """A body that neither returns nor senses."""

    is_constraint = False
    must_return = False
    hint: str | None = None
    """How this kind of body gives a value."""

    def __init__(self, expressions: Expressions, description: str) -> None:
        self.description = description
        self._expressions = expressions
        self._context = expressions.context
        self._facts = expressions.context.facts

    def returned(self, node: nodes.Return) -> None:
        self._parts(node)
        message = f"{self.description} cannot `return`"
        self._facts.report(codes.MISPLACED_RETURN, node, message, self.hint)

    def sensed(self, node: Sensing) -> None:
        self._parts(node)
        hint = self.hint and f"{self.hint}, or declare an array `[]` or a generator `%`"
        message = f"{self.description} cannot `sense`"
        self._facts.report(codes.MISPLACED_SENSE, node, message, hint)

    def _parts(self, node: nodes.Return | Sensing) -> None:
        self._context.sensed = node.value and nodes.unparenthesized(node.value)
        if isinstance(node, nodes.Sense) and node.name:
            self._expressions.value(node.name)
        if node.value:
            self._expressions.value(node.value)


class Undetermined(Output):
    """A block whose result type is lost to an error."""

    def returned(self, node: nodes.Return) -> None:
        self._parts(node)

    def sensed(self, node: Sensing) -> None:
        self._parts(node)


class Constraints(Output):
    is_constraint = True

    def returned(self, node: nodes.Return) -> None:
        self._parts(node)
        hint = "state a formula as a statement of its own, under `if` where it is conditional"
        self._facts.report(codes.MISPLACED_RETURN, node, "a constraint cannot `return`", hint)


class Returning(Output):
    must_return = True
    hint = "give the value with `return`"

    def __init__(self, expressions: Expressions, description: str, type: Type) -> None:
        super().__init__(expressions, description)
        self._type = type

    def returned(self, node: nodes.Return) -> None:
        if node.value:
            self._expressions.expect(node.value, self._type)
            self._check(node.value)
        else:
            message = f"{self.description} must return a value"
            self._facts.report(codes.MISSING_RETURN, node, message)

    def _check(self, value: nodes.Expression) -> None:
        """What the type alone cannot say."""


class Scores(Returning):
    def _check(self, value: nodes.Expression) -> None:
        type = self._facts.types[value]
        if unboxed(type) in PRIMITIVES or is_library(type, "String"):
            hint = "return a map from label to number, a vector, or `Scores.of(labels, vector)`"
            self._facts.report(codes.TYPE_MISMATCH, value, f"expected scores, found `{type}`", hint)


class Label(Returning):
    def __init__(self, expressions: Expressions, result: Result) -> None:
        super().__init__(expressions, "a `discrete` function", Basic.UNKNOWN)
        self._labels = result.labels

    def _check(self, value: nodes.Expression) -> None:
        if self._labels:
            check_labels(self._facts, value, self._labels, "this function")


class Features(Output):
    """An array or a generator."""

    hint = "give each value with `sense`"

    def __init__(self, expressions: Expressions, result: Result) -> None:
        self._is_array = result.shape is Shape.ARRAY
        super().__init__(expressions, "an array" if self._is_array else "a generator")
        self._result = result

    def sensed(self, node: Sensing) -> None:
        if isinstance(node, nodes.SenseAll):
            self._all(node.value)
        elif node.name or self._is_array:
            self._valued(node)
        else:
            self._name_only(node.value)

    def _valued(self, node: nodes.Sense) -> None:
        facts, result = self._facts, self._result
        if node.name:
            self._expressions.value(node.name)
            self._context.sensed = nodes.unparenthesized(node.value)
        if node.name and self._is_array:
            hint = "drop the name, or declare a generator with `%`"
            facts.report(codes.NAMED_SENSE, node.name, "an array's values have no names", hint)
        self._expressions.value(node.value)
        symbol, given = applied(node.value, facts), applied_result(node.value, facts)
        if symbol and given:
            # One number can be written as a label.
            is_written = given.shape is Shape.SINGLE and result.kind is Kind.DISCRETE
            if given.kind is not result.kind and not is_written:
                message = f"`{symbol.name}` gives `{given}`, which does not fit `{result}`"
                facts.report(codes.SENSE_MISMATCH, node.value, message)
        elif result.kind is Kind.REAL:
            expect(self._context, node.value, Basic.DOUBLE)
        elif result.labels:
            check_labels(facts, node.value, result.labels, "this function")

    def _name_only(self, name: nodes.Expression) -> None:
        type, labels = self._expressions.value(name), self._result.labels
        if isinstance(type, ArrayType):
            hint = "`senseall` senses each element"
            message = f"expected a feature's name, found `{type}`"
            self._facts.report(codes.SENSE_MISMATCH, name, message, hint)
        elif labels and "true" not in labels:
            message = "a name alone is sensed with the value true, which is not a declared label"
            self._facts.report(codes.UNDECLARED_LABEL, name, message, "write `sense name : value;`")

    def _all(self, value: nodes.Expression) -> None:
        context, type = self._context, self._expressions.value(value)
        if mapping := supertype(type, "Map", context.scope):
            if self._is_array:
                message = "an array's values have no names, so it cannot sense a map"
                self._facts.report(codes.NAMED_SENSE, value, message, "sense its `values()`")
                return
            element = mapping.arguments[1] if mapping.arguments else Basic.UNKNOWN
        else:
            element = elements(context, value)
            if not self._is_array:  # the elements are names
                return
        number = library_type("Number")
        if self._result.kind is Kind.REAL and not are_related(element, number, context.scope):
            message = f"expected numbers, but the values are `{element}`"
            self._facts.report(codes.TYPE_MISMATCH, value, message)
