"""Decides whether `a.b.c` starts with a variable, a class or a package."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import is_dynamic
from lbj_lang.analysis.bodies.hierarchy import instantiate
from lbj_lang.analysis.bodies.type_names import mention
from lbj_lang.analysis.bodies.values.member_lookup import host_member, library_members, spellings
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.symbols import Basic, HostMember, OpaqueClass, Symbol, Type, signature_of
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.library.model import Member
from lbj_lang.syntax import nodes

Link = nodes.Name | nodes.Field
PYTHON_LITERALS = {"None": "null", "True": "true", "False": "false"}


def chain_of(context: Context, node: nodes.Expression) -> list[Link]:
    """`a`, `a.b` and `a.b.c`, if the expression is such a chain and `a` is no variable."""
    links: list[Link] = []
    while isinstance(node, nodes.Field):
        links.append(node)
        node = node.target
    if not isinstance(node, nodes.Name) or not node.text or node.text in context.visible:
        return []
    return [] if _setting(context, node.text) else [node, *reversed(links)]


def parts_of(chain: list[Link]) -> list[str]:
    return [each.text if isinstance(each, nodes.Name) else each.name.text for each in chain]


def leading_symbol(context: Context, chain: list[Link]) -> tuple[int, Symbol | Clash] | None:
    """How many links of a chain name a class or a function, and which."""
    parts, length = parts_of(chain), 0
    for count, part in enumerate(parts, 1):
        symbol = context.scope.lookup(parts[:count]) if part else None
        # What follows a class is its member, unless it is surely a nested class.
        if length and (symbol is None or isinstance(symbol, OpaqueClass)):
            break
        if symbol is not None:
            length, found = count, symbol
            mention(parts[:count], chain[count - 1], context.scope, context.facts)
    return (length, found) if length else None


def variable(context: Context, node: nodes.Name) -> Type:
    """The type of a lone name that stands as a value."""
    if local := context.visible.get(node.text):
        context.facts.locals[node] = local
        context.used.add(local)
        return local.type
    if not node.text:
        return Basic.UNKNOWN
    if setting := _setting(context, node.text):
        assert context.settings
        context.facts.settings[node] = context.settings, setting
        if isinstance(setting, HostMember):
            return setting.type
        assert setting.heading.type
        return instantiate(setting.heading.type, {})
    if context.settings and is_dynamic(context.settings):
        return Basic.UNKNOWN
    symbol = context.scope.lookup([node.text])
    if symbol is None or isinstance(symbol, OpaqueClass | Clash):
        report_unknown(context, node, may_be_class=False)
    else:
        context.facts.symbols[node] = symbol
        report_not_a_value(context, node, symbol)
    return Basic.UNKNOWN


def report_unknown(context: Context, node: nodes.Name, may_be_class: bool) -> None:
    known, message = [*context.visible], f"no variable is named `{node.text}`"
    if may_be_class:
        known += context.scope.names()
        message = f"no variable or class is named `{node.text}`"
    if context.settings:
        if is_dynamic(context.settings):
            return
        known += (a for a, b in spellings(context.settings, context.scope).items() if a == b)
        message = f"`{node.text}` is neither a variable nor a field of `{context.settings}`"
    literal = PYTHON_LITERALS.get(node.text)
    hint = f"did you mean `{literal}`?" if literal else did_you_mean(node.text, known)
    context.facts.report(codes.UNKNOWN_NAME, node, message, hint)


def report_not_a_value(context: Context, node: nodes.Expression, symbol: Symbol) -> None:
    name = symbol.name
    message, hint = f"`{name}` is a class, not a value", f"`new {name}(...)` makes an instance"
    if signature_of(symbol):
        message, hint = f"`{name}` is not a value until it is applied", f"write `{name}(...)`"
    context.facts.report(codes.NOT_A_VALUE, node, message, hint)


def _setting(context: Context, name: str) -> Member | HostMember | None:
    """A learner's parameter, in a parameter block."""
    if context.settings is None:
        return None
    if member := host_member(context.settings, name, context.scope):
        return member
    for each in library_members(context.settings, name, False, context.scope):
        return each.member
    return None
