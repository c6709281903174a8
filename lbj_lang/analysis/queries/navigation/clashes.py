"""Says why a new name would collide with another, hide it, or be hidden by it."""

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.navigation.references import Use, identity_of, uses_named
from lbj_lang.analysis.queries.occurrences import Access, occurrences
from lbj_lang.analysis.queries.visibility import path_to, visible_names
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.sources.programs import ProgramText
from lbj_lang.analysis.symbols import Declared, OpaqueClass, Symbol
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes


def variable_clash(checked: CheckedDeclaration, local: Local, name: str) -> str | None:
    for node, _, target, access in occurrences(checked):
        if node.text != name:
            continue
        line = checked.position(node).line
        if isinstance(target, Local) and access is Access.DECLARES:
            if _sees(checked, node, local) or _sees(checked, local.name, target):
                return f"a variable named `{name}` is already declared, on line {line}"
        elif isinstance(node, nodes.Name) and _sees(checked, node, local):
            return f"the variable would hide the `{name}` on line {line}"
    return None


def declaration_clash(
    workspace: Workspace, programs: list[ProgramText], symbol: Declared, uses: list[Use], name: str
) -> str | None:
    identity, users = identity_of(workspace, symbol), {each.place.path for each in uses}
    for program in programs:
        if program.path not in users and name not in program.text:
            continue
        scope = workspace.scope(program.path)
        visible = _candidates(scope.lookup([symbol.name]))
        if any(identity_of(workspace, each) == identity for each in visible):
            for other in _candidates(scope.lookup([name])):
                if home := _home(workspace, program, other, name):
                    return f"`{name}` is already defined, in {home}"
    return next(filter(None, (_hidden(each, name) for each in uses)), None)


def _candidates(found: Symbol | Clash | None) -> tuple[Symbol, ...]:
    return found.candidates if isinstance(found, Clash) else (found,) if found else ()


def _home(workspace: Workspace, program: ProgramText, other: Symbol, name: str) -> str | None:
    if isinstance(other, LibraryClass):
        return "the library"
    if other.path:
        return other.path.name
    # An import that was not found offers every name, so only one that is in use counts.
    uses = uses_named(workspace, program, name)
    is_used = any(not isinstance(each.target, Local | MemberOf) for each in uses)
    is_free = isinstance(other, OpaqueClass) and not is_used
    return None if is_free else f"an import of {program.path.name}"


def _hidden(use: Use, name: str) -> str | None:
    """A variable hides the `F` of `F.isTraining`, though not that of `F(x)`."""
    if not use.within or name not in use.within.chunk.text:
        return None
    checked = use.within
    found = occurrences(checked)
    start = use.place.span.start - checked.offset
    node = next(each.name for each in found if each.name.start == start)
    for other, _, target, _ in found if isinstance(node, nodes.Name) else ():
        if other.text == name and isinstance(target, Local) and _sees(checked, node, target):
            where = f"line {checked.position(node).line} of {use.place.path.name}"
            return f"a variable named `{name}` would hide it, on {where}"
    return None


def _sees(checked: CheckedDeclaration, node: nodes.Node, local: Local) -> bool:
    """Whether a variable is in scope at a node."""
    return local.name in visible_names(path_to(checked.node, node.start))
