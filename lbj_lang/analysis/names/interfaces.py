"""Tells an edit inside bodies, which changes the meaning of no name, from any other."""

from lbj_lang.analysis.names.headers import definition_of, sort_and_result
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk, ParsedFile


def has_same_interface(old: ParsedFile, new: ParsedFile) -> bool:
    return len(old.chunks) == len(new.chunks) and all(
        before is after or _interface(before) == _interface(after)
        for (_, before), (_, after) in zip(old.chunks, new.chunks, strict=True)
    )


def _interface(chunk: Chunk) -> list[object]:
    """All that `Scopes` reads of it."""
    seen: list[object] = []
    for item in chunk.items:
        written: list[nodes.Node] = [item]
        if isinstance(item, nodes.Declaration):
            definition, written = definition_of(item), [item.name, item.parameter.type]
            seen += sort_and_result(item), type(definition)
            if isinstance(definition, nodes.FunctionName):
                written.append(definition)
        if isinstance(item, nodes.InferenceDeclaration):
            seen.append(bool(chunk.errors))
            written += (
                each.parameter.type for each in item.clauses if isinstance(each, nodes.HeadFinder)
            )
        seen += (chunk.text[each.start : each.end] for each in written)
    return seen
