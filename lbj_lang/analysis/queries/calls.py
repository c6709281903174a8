"""Describes the call whose arguments are being typed."""

from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.bodies.values.member_lookup import library_members
from lbj_lang.analysis.queries.probes import Probe, probe_at
from lbj_lang.analysis.queries.python_docs import python_doc, python_parameters
from lbj_lang.analysis.symbols import Basic, ClassType, Declared, HostClass, Symbol, signature_of
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.library.model import LibraryClass, Member, split_list
from lbj_lang.syntax import nodes

_Call = nodes.Call | nodes.New | nodes.Invocation


class Form(NamedTuple):
    """One way to call something."""

    name: str
    """With all that stands before the parenthesis."""
    parameters: list[str]
    doc: str | None
    is_variadic: bool = False


class CallHelp(NamedTuple):
    forms: list[Form]
    chosen: int
    argument: int


def call_at(workspace: Workspace, path: Path, offset: int) -> CallHelp | None:
    """The innermost call that anything is known about."""
    workspace.check(path)
    probe = probe_at(workspace, path, offset)
    if probe is None:
        return None
    cursor = probe.span.start - probe.offset
    for call in reversed(probe.path):
        if not isinstance(call, _Call):
            continue
        name = call.type if isinstance(call, nodes.New) else call.name
        if "(" in probe.whole.text[name.end : cursor] and (forms := _forms(workspace, probe, call)):
            argument = max(len(call.arguments) - 1, 0)
            return CallHelp(forms, _chosen(forms, probe, call, argument), argument)
    return None


def _chosen(forms: list[Form], probe: Probe, call: _Call, argument: int) -> int:
    """The one that the checker takes for the arguments so far, or the first with room for them."""
    member = None if isinstance(call, nodes.Invocation) else probe.facts.members.get(call)
    if isinstance(member, Member) and _library_form(member) in forms:
        return forms.index(_library_form(member))
    roomy = (each.is_variadic or argument < len(each.parameters) for each in forms)
    return next((place for place, has_room in enumerate(roomy) if has_room), 0)


def _forms(workspace: Workspace, probe: Probe, call: _Call) -> list[Form]:
    facts = probe.facts
    if isinstance(call, nodes.New):
        made = facts.types.get(call.type)
        return _constructors(workspace, made.symbol) if isinstance(made, ClassType) else []
    if call in facts.applications:
        return _application(workspace, facts.applications[call])
    if isinstance(call, nodes.Invocation) or call.target is None:
        return []
    named, name = facts.symbols.get(call.target), call.name.text
    type = ClassType(named) if named else facts.types.get(call.target, Basic.UNKNOWN)
    if isinstance(type, ClassType) and isinstance(host := type.symbol, HostClass):
        member = probe.scope.members(host).members.get(name)
        if member and member.is_method:
            result = "" if member.type is Basic.UNKNOWN else f"{member.type} "
            return [_python_form(workspace, host, name, result + name)]
    members = [each.member for each in library_members(type, name, True, probe.scope)]
    nearest = {tuple(each.heading.parameters or ()): each for each in reversed(members)}
    return [_library_form(each) for each in members if each in nearest.values()]


def _application(workspace: Workspace, symbol: Symbol) -> list[Form]:
    signature = signature_of(symbol)
    if isinstance(symbol, Declared):
        checked = workspace.declaration(symbol)
        is_function = isinstance(checked.node, nodes.FunctionDeclaration)
        kind = (symbol.signature.result if is_function else None) or symbol.sort
        parameter = checked.text(checked.node.parameter)
        return [Form(f"{kind} {symbol.name}", [parameter], checked.node.doc)]
    if isinstance(symbol, HostClass) and signature:
        name = f"{signature.result or ''} {symbol.name}".lstrip()
        input = "Object" if signature.input is Basic.UNKNOWN else signature.input
        return [Form(name, [f"{input} x"], python_doc(workspace, symbol))]
    return []


def _constructors(workspace: Workspace, symbol: Symbol) -> list[Form]:
    if isinstance(symbol, LibraryClass):
        return [_library_form(each) for each in symbol.members if each.heading.type is None]
    if isinstance(symbol, HostClass):
        form = _python_form(workspace, symbol, "__init__", symbol.name)
        return [form._replace(doc=form.doc or python_doc(workspace, symbol))]
    return []


def _library_form(member: Member) -> Form:
    name, _, parameters = member.declaration.removesuffix(")").partition("(")
    return Form(name, list(split_list(parameters)), member.doc, member.heading.is_variadic)


def _python_form(workspace: Workspace, host: HostClass, method: str, name: str) -> Form:
    parameters = python_parameters(workspace, host, method)
    is_variadic = any(each.startswith(("*", "…")) for each in parameters)
    return Form(name, parameters, python_doc(workspace, host, method), is_variadic)
