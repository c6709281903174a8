"""Renames a declaration or a variable, unless that would change what the program means."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.definitions import Place
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.navigation.clashes import declaration_clash, variable_clash
from lbj_lang.analysis.queries.navigation.references import Use, references
from lbj_lang.analysis.queries.occurrences import occurrences
from lbj_lang.analysis.sources.programs import ProgramText
from lbj_lang.analysis.symbols import Declared, HostClass, OpaqueClass
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.errors import LbjError
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Member
from lbj_lang.syntax.parser import parse
from lbj_lang.syntax.tokens import LBJ_KEYWORDS, NAME, is_name, tokenize


class RenameError(LbjError):
    """Says why nothing was renamed."""


def require_renamable(use: Use) -> None:
    target = use.target
    if isinstance(target, Declared | Local):
        return
    if isinstance(target, MemberOf) and not isinstance(target.member, Member):
        target = target.owner or target
    home = "the library"
    if isinstance(target, HostClass | OpaqueClass):
        home = "Python" if isinstance(target, HostClass) else "Java"
    raise RenameError(f"`{use.name}` is defined in {home}, so it cannot be renamed from LBJ")


def rename(workspace: Workspace, folders: Iterable[Path], use: Use, name: str) -> list[Place]:
    """The places where the new name goes. Raises `RenameError`."""
    require_renamable(use)
    if name == use.name:
        return []
    _require_name(name)
    folders = list(folders)
    uses = references(workspace, folders, use)
    if isinstance(use.target, Local):
        assert use.within
        clash = variable_clash(use.within, use.target, name)
        searched = [use.within]
    else:
        assert isinstance(use.target, Declared)
        programs = workspace.programs(folders)
        clash = declaration_clash(workspace, programs, use.target, uses, name)
        searched = _broken(workspace, programs, use.name)
    if clash:
        raise RenameError(clash)
    for checked in searched:
        _require_no_hidden_use(checked, use.name)
    if name in LBJ_KEYWORDS:
        _require_same_reading(uses, name)
    return [each.place for each in uses]


def _require_name(name: str) -> None:
    if not is_name(name):
        rule = "a name has letters, digits, `_` and `$`, and does not start with a digit"
        raise RenameError(f"`{name}` is not a name: {rule}")
    if name == "var" or NAME not in tokenize(name).tokens[0].readings:
        raise RenameError(f"`{name}` is a reserved word")


def _broken(
    workspace: Workspace, programs: list[ProgramText], name: str
) -> list[CheckedDeclaration]:
    sites = (site for each in programs if name in each.text for site in each.items.sites)
    return [workspace.declaration_at(each) for each in sites if each.chunk.errors]


def _require_no_hidden_use(checked: CheckedDeclaration, name: str) -> None:
    """Recovery from a syntax error may drop words, which would then keep the old name."""
    if not checked.chunk.errors:
        return
    start = checked.node.start
    seen = {each.name.start for each in occurrences(checked)}
    later = (item.start for item in checked.chunk.items if item.start > start)
    end = min(later, default=len(checked.chunk.text))
    for token in tokenize(checked.chunk.text).tokens:
        if token.text == name and start <= token.start < end and token.start not in seen:
            line = checked.source.line_at(checked.offset + token.start)
            where = f"line {line} of {checked.symbol.path.name}"
            raise RenameError(f"a syntax error hides what `{name}` means on {where}")


def _require_same_reading(uses: list[Use], name: str) -> None:
    """LBJ's own keywords are names too, but not in every place."""
    spans: defaultdict[CheckedDeclaration, list[Span]] = defaultdict(list)
    for use in uses:
        if use.within:
            spans[use.within].append(use.place.span.shifted(-use.within.offset))
    for checked, replaced in spans.items():
        text = checked.chunk.text
        edges = [0, *(edge for span in replaced for edge in span), len(text)]
        kept = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        if _reading(name.join(kept)) != _reading(text):
            raise RenameError(f"`{name}` would be read as a keyword in `{checked.symbol.name}`")


def _reading(text: str) -> tuple[int, list[type]]:
    parsed = parse(text)
    items = (item for _, chunk in parsed.chunks for item in chunk.items)
    return len(parsed.errors), [type(node) for item in items for node in item.walk()]
