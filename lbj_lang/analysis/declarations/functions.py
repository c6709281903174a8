"""A function's declaration, and the expressions that define it."""

from lbj_lang.analysis.bodies.conversions import fits, is_dynamic
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.context import Context
from lbj_lang.analysis.declarations.inferences import check_application
from lbj_lang.analysis.declarations.learning import check_learn
from lbj_lang.analysis.declarations.results import (
    composed,
    conjoined,
    has_room,
    unlisted,
    written_result,
)
from lbj_lang.analysis.names.headers import core_of
from lbj_lang.analysis.symbols import HostClass, Signature
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes


class Functions:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._facts = context.facts

    def declaration(self, node: nodes.FunctionDeclaration) -> None:
        header = written_result(node.result, self._facts)
        self._caches(node)
        if node.definition:
            self._fit(node.definition, self.expression(node.definition, header), header, False)

    def expression(self, node: nodes.FunctionExpression, given: Result | None) -> Result | None:
        """`given` is the nearest cast's type, or else the header's. None stands for unknown."""
        result = self._result(node, given)
        self._facts.results[node] = result or given or Result(Kind.MIXED, Shape.GENERATOR)
        return result

    def _result(self, node: nodes.FunctionExpression, given: Result | None) -> Result | None:
        context = self._context
        match node:
            case nodes.FunctionName():
                return self._applied(node.name, context.function(node.name))
            case nodes.Constrained():
                return self._applied(node.function, check_application(node, context))
            case nodes.FunctionGroup():
                return self.expression(node.inner, given)
            case nodes.FunctionCast():
                cast = written_result(node.result, self._facts)
                self._fit(node.operand, self.expression(node.operand, cast), cast, True)
                return cast
            case nodes.Composite():
                parts = [self.expression(each, given) for each in node.parts]
                return composed(list(filter(None, parts))) if all(parts) else None
            case nodes.Conjunction():
                return self._conjunction(node, given)
            case nodes.Scored():
                context.bodies.scores_body(node.body)
                return Result(Kind.DISCRETE, labels=given.labels if given else None)
            case nodes.Learn():
                return check_learn(node, given, context, self.expression)
        assert isinstance(node, nodes.Coded)
        return self._coded(node, given)

    def _coded(self, node: nodes.Coded, given: Result | None) -> Result | None:
        if given and given.kind is Kind.MIXED:
            message = "a block gives discrete or real values, so it cannot be `mixed%`"
            hint = "say which by a cast, as in `(discrete%) { ... }`"
            self._facts.report(codes.MIXED_BLOCK, Span(node.start, node.start + 1), message, hint)
            given = None
        self._context.bodies.function_body(node.body, given)
        return given

    def _applied(self, name: nodes.QualifiedName, signature: Signature | None) -> Result | None:
        if signature is None:
            return None
        input = self._context.input
        if not (is_dynamic(input) or fits(input, signature.input, self._context.scope)):
            message = f"`{name.text}` takes `{signature.input}`, but is given `{input}`"
            self._facts.report(codes.INPUT_MISMATCH, name, message)
        return signature.result

    def _conjunction(self, node: nodes.Conjunction, given: Result | None) -> Result | None:
        left, right = self.expression(node.left, given), self.expression(node.right, given)
        if right and right.shape is Shape.SINGLE and self._is_same(node.left, node.right):
            message = "a function with one value gains nothing from `&&` with itself"
            self._facts.report(codes.SELF_CONJUNCTION, node, message)
        return left and right and conjoined(left, right)

    def _is_same(self, *sides: nodes.FunctionExpression) -> bool:
        left, right = map(self._symbol_of, sides)
        return left is not None and left == right

    def _symbol_of(self, node: nodes.FunctionExpression) -> object:
        match core_of(node):
            case nodes.FunctionName(name=name) | nodes.Constrained(function=name):
                return self._facts.symbols.get(name)
        return None

    def _fit(
        self,
        node: nodes.FunctionExpression,
        found: Result | None,
        wanted: Result | None,
        is_cast: bool,
    ) -> None:
        """Labels that were not listed are checked at run time, after a cast or from Python."""
        if found is None or wanted is None:
            return
        bare = Result(found.kind, found.shape)
        may_narrow = is_cast or isinstance(self._symbol_of(node), HostClass)
        if not has_room(wanted, found):
            message = f"this is `{bare}`, which does not fit in `{wanted}`"
            hint = None if is_cast else f"declare the function `{bare}`"
        elif (extra := unlisted(wanted, found)) and (found.labels or not may_narrow):
            message = f"this may give {extra}, but the result must be `{wanted}`"
            hint = None if found.labels else f"to check each label as it comes, cast: `({wanted})`"
        else:
            return
        self._facts.report(codes.RESULT_MISMATCH, node, message, hint)

    def _caches(self, node: nodes.FunctionDeclaration) -> None:
        self._context.report_repeats(
            ("`cached`" if each.keyword == "cached" else "`cachedin` or `cachedinmap`", each)
            for each in node.caches
        )
        is_conjunction = isinstance(core_of(node.definition), nodes.Conjunction)
        for cache in node.caches:
            if cache.field:
                self._context.bodies.expression(cache.field)
            if cache.keyword != "cached" and (
                is_conjunction or node.result.shape is Shape.GENERATOR
            ):
                what = "a conjunction" if is_conjunction else "a generator"
                message = f"`{cache.keyword}` cannot store the features of {what}"
                self._facts.report(codes.INVALID_CACHE, cache, message, "use `cached`")
            elif cache.field and not isinstance(cache.field, nodes.Field):
                hint = f"write `cachedin {node.parameter.name.text}.field`"
                self._facts.report(codes.INVALID_CACHE, cache.field, "this is not a field", hint)
