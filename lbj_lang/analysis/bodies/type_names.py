"""Resolves the types and the symbols that a program writes."""

from collections.abc import Sequence

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.conversions import PRIMITIVES, boxed
from lbj_lang.analysis.bodies.hierarchy import array_of
from lbj_lang.analysis.bodies.respellings import type_respelling
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.scope import Clash, Scope
from lbj_lang.analysis.symbols import Basic, ClassType, Symbol, Type
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes

_KEYWORDS = {each.value: each for each in PRIMITIVES} | {"?": Basic.UNKNOWN}


def is_inferred(node: nodes.TypeName) -> bool:
    return node.name.text == "var" and node.arguments is None and not node.dimensions


def resolve_type(
    node: nodes.TypeName, scope: Scope, facts: Facts, wants_object: bool = False
) -> Type:
    """`wants_object` keeps primitives out of the suggestions. The caller refuses a written one."""
    element = _element(node, scope, facts, wants_object and not node.dimensions)
    facts.types[node] = type = array_of(element, node.dimensions)
    return type


def mention(
    parts: Sequence[str], node: nodes.Node, scope: Scope, facts: Facts
) -> Symbol | Clash | None:
    """Looks a name up, and records it. Reports a clash, but leaves a miss to the caller."""
    found = scope.lookup(parts)
    if isinstance(found, Clash):
        places = " and in ".join(sorted(map(_home, found.candidates)))
        message = f"`{'.'.join(parts)}` is defined in {places}"
        facts.report(codes.AMBIGUOUS_NAME, node, message, "import one by name, or rename one")
    elif found is not None:
        facts.symbols[node] = found
    return found


def _home(symbol: Symbol) -> str:
    if isinstance(symbol, LibraryClass):
        return "the library"
    return symbol.path.name if symbol.path else "an import"


def _element(node: nodes.TypeName, scope: Scope, facts: Facts, wants_object: bool) -> Type:
    name, parts = node.name.text, [each.text for each in node.name.parts]
    arguments = tuple(_argument(each, scope, facts) for each in node.arguments or ())
    if name in _KEYWORDS:
        return _KEYWORDS[name]
    if name in ("var", "void"):
        facts.report(codes.INVALID_TYPE, node, f"`{name}` cannot stand here", "name the type")
        return Basic.UNKNOWN
    if not all(parts):
        return Basic.UNKNOWN
    symbol = mention(parts, node.name, scope, facts)
    if symbol is None:
        hint = type_respelling(name, scope, () if wants_object else _KEYWORDS)
        hint = hint or "import it, or define it in a .py file beside the program"
        facts.report(codes.UNKNOWN_TYPE, node.name, f"no class is named `{name}`", hint)
    if symbol is None or isinstance(symbol, Clash):
        return Basic.UNKNOWN
    if isinstance(symbol, LibraryClass) and arguments and len(arguments) != len(symbol.variables):
        message = f"`{name}` takes no type arguments"
        if symbol.variables:
            message = f"`{name}` is written `{name}<{', '.join(symbol.variables)}>`"
        facts.report(codes.INVALID_TYPE, node, message)
        return ClassType(symbol)
    return ClassType(symbol, arguments)


def _argument(node: nodes.TypeName, scope: Scope, facts: Facts) -> Type:
    type = resolve_type(node, scope, facts, wants_object=True)
    if type in PRIMITIVES:
        message = f"a type argument must be a class, not `{type}`"
        facts.report(codes.INVALID_TYPE, node, message, f"write `{boxed(type)}`")
    return boxed(type)
