"""The values that fill holes: variables, labels, booleans, bounds and invoked constraints."""

import ast

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.symbols import Basic, Symbol, signature_of
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.expressions import Expressions
from lbj_lang.compiler.constraints.verdicts import connected
from lbj_lang.logic.formulas import Operator
from lbj_lang.runtime.tape import exact
from lbj_lang.syntax import nodes

VARIABLES, _SPEND = "_variables", "_spend"


class Operands:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._frame = expressions.frame
        self._tables: dict[Symbol, str] = {}
        self.prologue = [py.assign(_SPEND, py.attribute(py.load(VARIABLES), "spend"))]
        """Fetches each function's table of variables."""

    def appended(self, fillings: ast.expr, values: list[ast.expr]) -> list[ast.stmt]:
        """Adds a filling to a tape or a family."""
        return [
            ast.Expr(py.builtin(_SPEND)),
            ast.Expr(py.method(fillings, "append", py.pack(values))),
        ]

    def variable(self, call: nodes.Expression) -> ast.expr:
        """Its number."""
        assert isinstance(call, nodes.Call)
        symbol = self._frame.facts.applications[call]
        signature = signature_of(symbol)
        assert signature
        is_own_key = is_library(signature.input, "Record") or is_library(signature.input, "String")
        if symbol not in self._tables:
            scorer = self._expressions.members.of_function(symbol, "scorer", call)
            table = py.item(py.load(VARIABLES), scorer)
            name = self._tables[symbol] = self._frame.temporary()
            self.prologue.append(
                py.assign(name, py.attribute(table, "by_key" if is_own_key else "number"))
            )
        numbering = py.load(self._tables[symbol])
        x = self._expressions.converted(call.arguments[0], signature.input)
        if is_own_key:
            return py.item(numbering, x)
        return self._frame.located(py.call(numbering, x), call)

    def invoked(self, node: nodes.Expression) -> tuple[ast.expr, ast.expr]:
        """The body of the constraint that `@C(x)` names, and its argument."""
        assert isinstance(node, nodes.Invocation)
        body = self._expressions.members.of_function(
            self._frame.facts.applications[node], "body", node
        )
        return body, self._expressions.typed(node.arguments[0]).code

    def amount(self, node: nodes.Expression, role: str) -> ast.expr:
        """A weight, or the bound on a sum of weights."""
        value = self._expressions.typed(node)
        if value.type is Basic.FLOAT:  # as it prints, since 0.1f is far from 0.1
            return self._frame.call(
                exact,
                py.builtin("float", self._expressions.conversions.text(value)),
                py.literal(role),
            )
        return self._frame.located(self._frame.call(exact, value.code, py.literal(role)), node)

    def boolean(self, node: nodes.Expression) -> ast.expr:
        """A formula with no variable, quantifier or `@` in it."""
        match node := nodes.unparenthesized(node):
            case nodes.Comparison():
                left, right = map(self._expressions.text, (node.left, node.right))
                return py.compare(left, ast.Eq() if node.operator == "::" else ast.NotEq(), right)
            case nodes.Negation():
                return py.negation(self.boolean(node.operand))
            case nodes.Connective(operator="<=>"):
                falsehoods = py.method(
                    py.pack(list(map(self.boolean, node.operands))), "count", py.literal(False)
                )
                return py.negation(ast.BinOp(falsehoods, ast.Mod(), py.literal(2)))
            case nodes.Connective():
                return connected(Operator(node.operator), list(map(self.boolean, node.operands)))
        return self._expressions.condition(node)
