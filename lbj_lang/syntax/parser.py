"""Parses a file, reusing the chunks that an edit left alone."""

from collections import defaultdict
from itertools import pairwise

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes
from lbj_lang.syntax.building.problems import collecting
from lbj_lang.syntax.chunks import Chunk, ParsedFile
from lbj_lang.syntax.comments import doc_text, is_doc_comment
from lbj_lang.syntax.grammar import load_grammar
from lbj_lang.syntax.nesting import limit_nesting
from lbj_lang.syntax.nodes import Declaration
from lbj_lang.syntax.recognition.recognizer import recognize
from lbj_lang.syntax.splitting import chunk_starts
from lbj_lang.syntax.tokens import NAME, tokenize

LONGEST_PROGRAM = 5_000_000


def parse(text: str, previous: ParsedFile | None = None) -> ParsedFile:
    """Any text gives a tree. A chunk whose text `previous` holds is that very chunk."""
    if len(text) > LONGEST_PROGRAM:
        message = f"a program may have {LONGEST_PROGRAM:,} characters, and this is longer"
        error = Diagnostic(
            codes.FILE_TOO_LARGE, Span(0, 0), message, "keep data in files of its own"
        )
        return ParsedFile([(0, Chunk(text, [], [], [error]))])
    # Each is reused at most once: analysis tells two equal declarations apart by identity.
    unused: defaultdict[str, list[Chunk]] = defaultdict(list)
    for _, chunk in reversed(previous.chunks if previous else []):
        unused[chunk.text].append(chunk)
    chunks = []
    for start, end in pairwise([*chunk_starts(text, previous), len(text)]):
        piece = text[start:end]
        same = unused.get(piece)
        chunks.append((start, same.pop() if same else _parse_chunk(piece)))
    return ParsedFile(chunks)


def _parse_chunk(text: str) -> Chunk:
    grammar = load_grammar()
    tokens, comments, errors = tokenize(text)
    errors += recognize(text, tokens, grammar.empty_stack())
    with collecting(errors):
        items = grammar.build(tokens)
    previous_end = 0
    for item in items:
        if isinstance(item, Declaration):
            item.doc = _doc(text, comments, Span(previous_end, item.start))
        previous_end = item.end
    errors += limit_nesting(items, len(tokens))
    names = tuple({each.text for each in tokens if each.kind == NAME})
    return Chunk(text, items, comments, sorted(errors, key=lambda error: error.span), names)


def _doc(text: str, comments: list[Span], above: Span) -> str | None:
    for start, end in reversed(comments):
        if above.start <= start < above.end and is_doc_comment(text, start):
            return doc_text(text[start:end])
    return None
