"""Checks a declaration as far as the cursor, whatever state the rest of it is in."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from lbj_lang.analysis.declarations.check import check_declaration
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.queries.visibility import path_to
from lbj_lang.analysis.sources.programs import Site
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk
from lbj_lang.syntax.prefixes import parse_prefix
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import is_unclosed, tokenize

_N = TypeVar("_N", bound=nodes.Node)
_WORD = re.compile(r"[\w$]")
_STRING = re.compile(r'"(?:[^"\\\r\n]|\\.)*"')


@dataclass(frozen=True, slots=True)
class Probe:
    scope: FileScope
    word: str
    """What is typed so far of the name, number or string at the cursor."""
    span: Span
    """The word in the file, and the rest of it if it is a string."""
    whole: Chunk
    """The chunk as it is written, with what follows the cursor."""
    offset: int
    """Where the chunk starts in the file."""
    stack: Stack
    """Before the word."""
    path: list[nodes.Node]
    """The nodes that are open at the word, outermost first. `HOLE` stands for the word."""
    facts: Facts

    def innermost(self, kind: type[_N]) -> _N | None:
        return next((each for each in reversed(self.path) if isinstance(each, kind)), None)


def probe_at(workspace: Workspace, path: Path, offset: int) -> Probe | None:
    """None in a comment."""
    scope = workspace.scope(path)
    chunks = scope.program.parsed.chunks
    start, whole = chunks[max(bisect_right(chunks, offset - 1, key=lambda each: each[0]) - 1, 0)]
    cursor = offset - start
    tokens, comments, _ = tokenize(whole.text[:cursor])
    if comments and comments[-1].end == cursor:
        return None
    word = tokens[-2].text if tokens[1:] and tokens[-2].end == cursor else ""
    if not (_WORD.match(word) or is_unclosed(word)):
        word = ""
    first = cursor - len(word)
    string = _STRING.match(whole.text, first) if word else None
    span = Span(first, max(string.end(), cursor) if string else cursor).shifted(start)
    chunk, stack = parse_prefix(whole.text[:first])
    item = chunk.items[-1] if chunk.items else None
    facts = Facts()
    if isinstance(item, nodes.Declaration) and item.end > first:
        facts = check_declaration(Site(item, chunk, start, scope.program.path), scope).facts
    open_nodes = path_to(item, first) if item else []
    return Probe(scope, word, span, whole, start, stack, open_nodes, facts)
