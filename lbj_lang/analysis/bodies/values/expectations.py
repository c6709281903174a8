"""Compares a value that has been typed with the type that its place needs."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import is_constant, literal_value, outcomes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import NUMBERS, are_related, fits, is_library, unboxed
from lbj_lang.analysis.bodies.hierarchy import element_of, supertype
from lbj_lang.analysis.bodies.type_names import is_inferred, resolve_type
from lbj_lang.analysis.bodies.values.python_values import fits_loosely, is_from_python
from lbj_lang.analysis.symbols import Basic, Declared, Sort, Type
from lbj_lang.syntax import nodes

_SMALL: dict[Type, range] = {
    Basic.BYTE: range(-(1 << 7), 1 << 7),
    Basic.SHORT: range(-(1 << 15), 1 << 15),
    Basic.CHAR: range(1 << 16),
}


def expect(context: Context, node: nodes.Expression, target: Type, hint: str | None = None) -> None:
    found = context.facts.types[node]
    if accepts(context, node, found, target) or is_small_constant(context, node, target):
        return
    if target in NUMBERS and unboxed(found) in NUMBERS:
        message = f"`{found}` does not fit in `{target}` without loss"
        context.facts.report(codes.LOSSY_CONVERSION, node, message, f"cast it: `({target})`")
    else:
        hint = (
            hint
            or _application_hint(context, node, target)
            or _conversion_hint(context, found, target)
        )
        context.facts.report(
            codes.TYPE_MISMATCH, node, f"expected `{target}`, found `{found}`", hint
        )


def _application_hint(context: Context, node: nodes.Expression, target: Type) -> str | None:
    call = nodes.unparenthesized(node)
    if target is not Basic.BOOLEAN or not isinstance(call, nodes.Call):
        return None
    symbol = context.facts.applications.get(call)
    if isinstance(symbol, Declared) and symbol.sort is Sort.CONSTRAINT:
        return f"in a formula, write `@{symbol.name}(...)`"
    if symbol is None:
        return None
    return f"a function gives a label: in a formula, write `{symbol.name}(...) :: true`"


def accepts(context: Context, source: nodes.Expression, found: Type, target: Type) -> bool:
    """Whether the target takes `found`, the type of the source or of its elements."""
    return fits(found, target, context.scope) or (
        fits_loosely(found, target, context.scope) and is_from_python(source, context.facts)
    )


def is_small_constant(context: Context, node: nodes.Expression, target: Type) -> bool:
    """Java narrows an `int` constant that fits, as in `byte b = 1`."""
    limits = _SMALL.get(unboxed(target))
    if limits is None or context.facts.types[node] not in (*_SMALL, Basic.INT):
        return False
    for outcome in outcomes(node):
        literal = literal_value(outcome)
        if literal and (ord(v) if isinstance(v := literal.value, str) else v) not in limits:
            return False
        if not is_constant(outcome, context.facts):
            return False
    return True


def elements(context: Context, collection: nodes.Expression) -> Type:
    """The type of each element of something that must be iterable."""
    type = context.facts.types[collection]
    if (element := element_of(type, context.scope)) is not None:
        return element
    hint = None
    if supertype(type, "Map", context.scope):
        hint = "use its `keySet()`, `values()` or `entrySet()`"
    elif is_library(type, "String"):
        hint = "use its `toCharArray()`"
    elif is_library(type, "Record"):
        hint = "name the field that holds the list"
    message = f"expected a collection or an array, found `{type}`"
    context.facts.report(codes.NOT_ITERABLE, collection, message, hint)
    return Basic.UNKNOWN


def variable_type(
    context: Context, variable: nodes.Parameter, collection: nodes.Expression, is_cast: bool
) -> Type:
    """The type of a variable that takes each element in turn. A quantifier casts each."""
    element = elements(context, collection)
    if is_inferred(variable.type):
        context.facts.types[variable.type] = element
        return element
    type = resolve_type(variable.type, context.scope, context.facts)
    is_possible = is_cast and are_related(element, type, context.scope)
    if not (is_possible or accepts(context, collection, element, type)):
        message = f"the elements are `{element}`, not `{type}`"
        context.facts.report(codes.TYPE_MISMATCH, variable.type, message)
    return type


def _conversion_hint(context: Context, found: Type, target: Type) -> str | None:
    if is_library(found, "String") and target in NUMBERS and target is not Basic.CHAR:
        parse = "Integer.parseInt" if target is Basic.INT else "Double.parseDouble"
        return f"`{parse}(...)` reads a number from text"
    if is_library(target, "String") and isinstance(found, Basic):
        return '`"" + ...` writes a value as text'
    if not isinstance(found, Basic) and fits(target, found, context.scope):
        return f"cast it: `({target})`"
    return None
