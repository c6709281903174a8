"""`F(x)` and `@C(x)`."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import are_related
from lbj_lang.analysis.bodies.hierarchy import element_of, library_type
from lbj_lang.analysis.bodies.respellings import respelling
from lbj_lang.analysis.bodies.type_names import mention
from lbj_lang.analysis.bodies.values.expectations import accepts
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.symbols import (
    ArrayType,
    Basic,
    Declared,
    HostClass,
    OpaqueClass,
    Sort,
    Symbol,
    Type,
    signature_of,
)
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes


def applied(node: nodes.Expression, facts: Facts) -> Symbol | None:
    call = nodes.unparenthesized(node)
    return facts.applications.get(call) if isinstance(call, nodes.Call) else None


def applied_result(node: nodes.Expression, facts: Facts) -> Result | None:
    symbol = applied(node, facts)
    signature = signature_of(symbol) if symbol else None
    return signature.result if signature else None


def is_constraint(symbol: Symbol | None) -> bool:
    return isinstance(symbol, Declared) and symbol.sort is Sort.CONSTRAINT


def application(context: Context, node: nodes.Call, parts: list[str]) -> Type:
    """The arguments have been typed."""
    symbol, name = _named(context, node.name, parts, Sort.FUNCTION), node.name.text
    if symbol is None:
        return Basic.UNKNOWN
    if isinstance(symbol, Declared) and symbol.sort is Sort.INFERENCE:
        message = f"`{name}` is an inference, and cannot be called"
        hint = f"declare `discrete Best(T x) <- {name}(F)`, and call that"
        context.facts.report(codes.NOT_A_FUNCTION, node.name, message, hint)
        return Basic.UNKNOWN
    if not (signature_of(symbol) or _may_be_function(symbol)):
        message = f"`{name}` is a class, not a function"
        context.facts.report(codes.NOT_A_FUNCTION, node.name, message, f"write `new {name}(...)`")
        return Basic.UNKNOWN
    _apply(context, node, symbol)
    if is_constraint(symbol):
        return library_type("String")
    signature = signature_of(symbol)
    result = signature.result if signature else None
    if result is None:
        return Basic.UNKNOWN
    if result.shape is Shape.GENERATOR:
        if node is not context.sensed:
            message = f"`{name}` is a generator, so it has no one value"
            hint = f"a generator can pass its features on: `sense name : {name}(...);`"
            context.facts.report(codes.GENERATOR_CALL, node, message, hint)
        return Basic.UNKNOWN
    value: Type = Basic.DOUBLE if result.kind is Kind.REAL else library_type("String")
    return ArrayType(value) if result.shape is Shape.ARRAY else value


def invocation(context: Context, node: nodes.Invocation) -> None:
    """The arguments have been typed."""
    symbol = _named(context, node.name, [each.text for each in node.name.parts], Sort.CONSTRAINT)
    if symbol is None:
        return
    if is_constraint(symbol) or isinstance(symbol, OpaqueClass):
        _apply(context, node, symbol)
        return
    name, signature = node.name.text, signature_of(symbol)
    is_label = signature and signature.result and signature.result.is_label
    hint = f"compare its label: `{name}(...) :: true`" if is_label else None
    context.facts.report(codes.NOT_A_CONSTRAINT, node.name, f"`{name}` is not a constraint", hint)


def _named(context: Context, node: nodes.Node, parts: list[str], sort: Sort) -> Symbol | None:
    if not all(parts):
        return None
    symbol, name = mention(parts, node, context.scope, context.facts), ".".join(parts)
    if symbol is None:
        hint = respelling(name, sort, context.scope)
        context.facts.report(codes.UNKNOWN_NAME, node, f"no {sort} is named `{name}`", hint)
    return None if isinstance(symbol, Clash) else symbol


def _may_be_function(symbol: Symbol) -> bool:
    """Whether it may extend `Classifier` through source that cannot be read."""
    return isinstance(symbol, OpaqueClass) or (isinstance(symbol, HostClass) and not symbol.path)


def _apply(context: Context, node: nodes.Call | nodes.Invocation, symbol: Symbol) -> None:
    facts, signature = context.facts, signature_of(symbol)
    if len(node.arguments) != 1:
        message = f"`{symbol.name}` takes one argument, but is given {len(node.arguments)}"
        hint = "`List.of(a, b)` makes one value of several" if node.arguments else None
        facts.report(codes.ARGUMENT_COUNT, Span(node.name.start, node.end), message, hint)
        return
    facts.applications[node] = symbol
    argument = node.arguments[0]
    found, wanted = facts.types[argument], signature.input if signature else Basic.UNKNOWN
    # The argument is cast on entry, so a supertype will do.
    if not (are_related(found, wanted, context.scope) or accepts(context, argument, found, wanted)):
        is_whole = element_of(found, context.scope) == wanted
        message = f"`{symbol.name}` takes `{wanted}`, but is given `{found}`"
        hint = "apply it to each element" if is_whole else None
        facts.report(codes.ARGUMENT_TYPE, argument, message, hint)
