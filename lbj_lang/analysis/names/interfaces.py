"""Tells an edit that changes the meaning of no name in use from any other."""

import re
from collections.abc import Iterable

from lbj_lang.analysis.names.headers import definition_of, sort_and_result
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk, ParsedFile

_Interfaces = dict[str | None, list[object]]
"""By the declared name. The `package` and `import` lines are under None."""


def changed_names(old: ParsedFile, new: ParsedFile) -> dict[str, bool] | None:
    """The names whose headers differ, each with whether the edit leaves a header of it.

    None if any name may have changed.
    """
    had, has = ({chunk for _, chunk in each.chunks} for each in (old, new))
    before, after = _interfaces(old, has), _interfaces(new, had)
    if before.get(None) != after.get(None) or _kept(old, has) != _kept(new, had):
        return None
    names = (each for each in before.keys() | after.keys() if before.get(each) != after.get(each))
    return {each: each in after for each in names if each}


def are_unused(names: dict[str, bool], texts: Iterable[str]) -> bool:
    """Whether the texts have these names nowhere but in their own new headers."""
    whole = "\n".join(texts)
    return all(_count(name, whole) <= is_declared for name, is_declared in names.items())


def _count(word: str, text: str) -> int:
    word = re.escape(word)  # It leads the pattern, which makes the search quick.
    return len(re.findall(rf"{word}(?<![\w$]{word})(?![\w$])", text))


def _kept(file: ParsedFile, others: set[Chunk]) -> list[Chunk]:
    return [chunk for _, chunk in file.chunks if chunk in others]


def _interfaces(file: ParsedFile, unchanged: set[Chunk]) -> _Interfaces:
    found: _Interfaces = {}
    for _, chunk in file.chunks:
        for item in () if chunk in unchanged else chunk.items:
            name = item.name.text if isinstance(item, nodes.Declaration) else None
            found.setdefault(name, []).append(_interface(item, chunk))
    return found


def _interface(item: nodes.Node, chunk: Chunk) -> list[object]:
    """All that `Scopes` reads of it."""
    seen: list[object] = []
    written = [item]
    if isinstance(item, nodes.Declaration):
        definition, written = definition_of(item), [item.parameter.type]
        seen += sort_and_result(item), type(definition)
        if isinstance(definition, nodes.FunctionName):
            written.append(definition)
    if isinstance(item, nodes.InferenceDeclaration):
        seen.append(bool(chunk.errors))
        written += (
            each.parameter.type for each in item.clauses if isinstance(each, nodes.HeadFinder)
        )
    return [*seen, *(chunk.text[each.start : each.end] for each in written)]
