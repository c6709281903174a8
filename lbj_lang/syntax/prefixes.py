"""Reads a chunk up to a cursor, so that nothing after the cursor can change what it means."""

from typing import NamedTuple

from lbj_lang.syntax.building.problems import collecting
from lbj_lang.syntax.chunks import Chunk
from lbj_lang.syntax.grammar import load_grammar
from lbj_lang.syntax.nesting import limit_nesting
from lbj_lang.syntax.recognition.recognizer import recognize
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import END, NAME, Token, tokenize

HOLE = "\N{CARET}"
"""The name that stands at the cursor. No program can spell it."""


class Prefix(NamedTuple):
    chunk: Chunk
    """The text, then `HOLE` if a name may come next, then whatever closes all that is open."""
    stack: Stack
    """At the cursor: it tells which tokens may come next."""


def parse_prefix(text: str) -> Prefix:
    """The nodes that are open at the cursor are those that end after the text."""
    grammar, cursor = load_grammar(), len(text)
    empty = stack = grammar.empty_stack()
    hole, end = Token((NAME,), HOLE, cursor, cursor + 1), Token((END,), "", cursor + 1, cursor + 1)
    written, comments, _ = tokenize(text)
    tokens = [*written[:-1], hole, end]
    recognize(text + HOLE, tokens, empty)
    while tokens and (tokens[-1] is hole or not tokens[-1].text):
        tokens.pop()
    for token in tokens:
        token.readings = (token.kind,)
        stack = stack.after(token.kind) or stack
    kept = len(tokens)
    tokens += [hole, end] if stack.after(NAME) else [end]
    errors = recognize(text + HOLE, tokens, empty)
    for token in tokens[kept:]:
        if token is not hole:
            token.start = token.end = cursor + 1
    with collecting(errors):
        items = grammar.build(tokens)
    errors += limit_nesting(items, len(tokens))
    return Prefix(Chunk(text + HOLE, items, comments, errors), stack)
