"""Describes what a name refers to."""

from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.headers import header
from lbj_lang.analysis.queries.keywords import Keyword
from lbj_lang.analysis.queries.mentions import LocalOf, MemberOf, Referent
from lbj_lang.analysis.queries.python_docs import python_doc, python_parameters
from lbj_lang.analysis.symbols import Basic, Declared, HostClass, OpaqueClass, Type
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.results import quoted
from lbj_lang.library.model import LibraryClass, Member
from lbj_lang.syntax import nodes

_OPAQUE = "The class has no Python source: its members are not checked, and it cannot run."


class Description(NamedTuple):
    code: list[str]
    """Lines of LBJ."""
    notes: list[str | None]
    """Paragraphs of plain text."""


def description_of(workspace: Workspace, referent: Referent | Keyword) -> Description:
    match referent:
        case Keyword(form, meaning):
            return Description(form.splitlines(), [meaning])
        case Declared():
            return _function(workspace, workspace.declaration(referent))
        case LocalOf(_, local):
            return Description(
                ["final " * local.is_final + _typed(local.type, local.name.text)], []
            )
        case MemberOf():
            return _member(workspace, referent)
        case HostClass():
            role = " It is an external function." if referent.signature else ""
            note = f"A Python class of the module {referent.module}.{role}"
            return Description([f"class {referent.name}"], [python_doc(workspace, referent), note])
        case OpaqueClass():
            return Description([f"class {referent.name}"], [_OPAQUE])
        case LibraryClass():
            variables = f"<{', '.join(referent.variables)}>" if referent.variables else ""
            return Description([f"class {referent.name}{variables}"], [referent.doc])


def _function(workspace: Workspace, checked: CheckedDeclaration) -> Description:
    node, code = checked.node, [header(checked)]
    definition = node.definition if isinstance(node, nodes.FunctionDeclaration) else None
    if isinstance(definition, nodes.Learn):
        features = [each for each in definition.clauses if isinstance(each, nodes.Using)]
        code.append(f"  <- learn {checked.text(definition.labeler) if definition.labeler else ''}")
        code += (f"     using {checked.text(each.features)}" for each in features)
    elif definition and not isinstance(definition, nodes.Coded | nodes.Scored):
        code.append(f"  <- {checked.text(definition)}")
    if not isinstance(node, nodes.FunctionDeclaration):
        return Description(code, [node.doc])
    result, labels = checked.symbol.signature.result, workspace.labels(checked.symbol)
    listed = f"Its labels are {', '.join(map(quoted, labels))}."
    if checked.symbol.signature.is_scored:
        role = "Scored: beside :: or !: in a constraint, the inference chooses its label."
    else:
        role = "Not scored: in a constraint, its value is a constant."
    return Description(
        code, [node.doc, listed if labels and result and not result.labels else None, role]
    )


def _member(workspace: Workspace, referent: MemberOf) -> Description:
    member, owner = referent.member, referent.owner.name if referent.owner else None
    if member is None:
        return Description([f"{owner}.{referent.name}"], [_OPAQUE])
    if isinstance(member, Member):
        return Description([member.declaration], [member.doc, owner and f"A member of {owner}."])
    name, doc = member.name, None
    if isinstance(host := referent.owner, HostClass):
        doc = python_doc(workspace, host, name)
        if member.is_method:
            name += f"({', '.join(python_parameters(workspace, host, name))})"
    notes = [doc, f"A member of the Python class {owner}."]
    return Description([_typed(member.type, name)], notes)


def _typed(type: Type, name: str) -> str:
    if type in (Basic.UNKNOWN, Basic.FIELD):
        return f"var {name}  // its type is known only at run time"
    return f"{type} {name}"
