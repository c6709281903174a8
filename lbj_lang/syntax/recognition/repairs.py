"""Finds the edit of the tokens that lets parsing go furthest past an error."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from lbj_lang.base.suggestions import nearest
from lbj_lang.syntax.recognition.readings import reach
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import (
    END,
    GAP,
    INVALID,
    JAVA_KEYWORDS,
    LBJ_KEYWORDS,
    LITERAL,
    NAME,
    OPERATOR,
    Token,
)

# Taking the first of these that fits, again and again, finishes any text.
_CLOSERS = (
    *("}", ")", "]", ";", "end", ":", "in", "of", "on", "rounds", "head", "<-"),
    *(NAME, LITERAL, "(", "{", ">", "[", "while", "finally"),
)
_OFTEN_LEFT_OUT = (
    *(",", "(", "{", "<-", ":", "=", OPERATOR, "new", "if", "for", "forall", "atmost"),
    *("discrete", "constraint", "inference", "learn", "using", "with", "from"),
    *("subjectto", "normalizedby", "predict"),
)
_KEYWORDS = JAVA_KEYWORDS | LBJ_KEYWORDS
_MOST_INSERTED = 12
_MOST_DELETED = 3
_MOST_STEPS_BACK = 4
_HORIZON = 150
_LEAST_PROGRESS = 2


class Edit(NamedTuple):
    """Replaces the tokens from `start` to before `end` by textless ones of the given kinds."""

    start: int
    end: int
    kinds: tuple[str, ...] = ()


def find_repair(text: str, tokens: list[Token], stacks: list[Stack]) -> Edit:
    """`stacks` holds the stack before each token, up to the one that does not fit."""
    failed = len(stacks) - 1
    limit = min(failed + _HORIZON, len(tokens))
    best, furthest = None, min(failed + _LEAST_PROGRESS, len(tokens)) - 1
    for edit, stack in _near_edits(text, tokens, stacks):
        reached = reach(stack, tokens, edit.end, limit)
        if reached > furthest and reached >= min(edit.end + _LEAST_PROGRESS, len(tokens)):
            best, furthest = edit, reached
            if reached == limit:
                break
    return best or _skip(tokens, stacks)


def give_up(tokens: list[Token], stacks: list[Stack]) -> Edit:
    """Drops the rest of the chunk, and closes whatever is open."""
    return Edit(len(stacks) - 1, len(tokens) - 1, tuple(kind for kind, _ in _closing(stacks[-1])))


def _near_edits(
    text: str, tokens: list[Token], stacks: list[Stack]
) -> Iterator[tuple[Edit, Stack]]:
    """The likelier edits first, each with the stack after what it inserts."""
    failed = len(stacks) - 1
    is_invalid = tokens[failed].readings == (INVALID,)
    if (is_invalid or tokens[failed].text == ":") and (joined := stacks[-1].after(OPERATOR)):
        yield Edit(failed, failed + 1, (OPERATOR,)), joined
    recent = range(failed - 1, max(failed - _MOST_STEPS_BACK, 0) - 1, -1)
    earlier = list(takewhile(lambda index: tokens[index].text, recent))
    for index in earlier:  # `from r -1 rounds` is no subtraction after all.
        if gap := stacks[index].directly_after(GAP):
            yield Edit(index, index, (GAP,)), gap
    for index in earlier:  # A name is missing, and the keyword after it was taken for one.
        token = tokens[index]
        is_keyword = token.kind == NAME != token.readings[0]
        if is_keyword and (token.text == "in" or starts_line(text, tokens, index)):
            yield from _edits(stacks, index, index)
    if tokens[failed].readings == (END,):
        return
    for index in (failed, *earlier):
        yield from _respellings(tokens[index], stacks[index], index)
    for end in range(failed, min(failed + _MOST_DELETED + 1, len(tokens))):
        yield from _edits(stacks, failed, end)
    if not is_invalid:
        for index in earlier:
            yield from _edits(stacks, index, index)
            yield Edit(index, index + 1), stacks[index]


def _respellings(token: Token, stack: Stack, index: int) -> Iterator[tuple[Edit, Stack]]:
    keyword = nearest(token.text, _KEYWORDS) if token.readings == (NAME,) else None
    if keyword and (after := stack.after(keyword)):
        yield Edit(index, index + 1, (keyword,)), after


def _edits(stacks: list[Stack], start: int, end: int) -> Iterator[tuple[Edit, Stack]]:
    stack = stacks[start]
    if end > start:
        yield Edit(start, end), stack
    kinds: tuple[str, ...] = ()
    for kind, closed in islice(_closing(stack), _MOST_INSERTED):
        kinds += (kind,)
        yield Edit(start, end, kinds), closed
    for kind in (NAME, LITERAL, *_OFTEN_LEFT_OUT):
        if after := stack.after(kind):
            yield Edit(start, end, (kind,)), after


def _skip(tokens: list[Token], stacks: list[Stack]) -> Edit:
    """Drops tokens up to a place where a statement or a clause could end or start."""
    failed = len(stacks) - 1
    ways = list(_edits(stacks, failed, failed + 1))
    depth = 0
    for end in range(failed, len(tokens) - 1):
        token = tokens[end]
        is_boundary = token.text in (";", "}") or token.readings[1:] == (NAME,)
        if not depth and (is_boundary or tokens[end - 1].text in (";", "}")):
            for edit, stack in ways:
                limit = min(end + (1 if token.text == ";" else 3), len(tokens))
                if (edit.kinds or end > failed) and reach(stack, tokens, end, limit) == limit:
                    return edit._replace(end=end)
        depth = max(depth + (token.text == "{") - (token.text == "}"), 0)
    return give_up(tokens, stacks)


def _closing(stack: Stack) -> Iterator[tuple[str, Stack]]:
    """The tokens that would finish the chunk soonest, each with the stack after it."""
    while not stack.after(END):
        kind, stack = next((kind, after) for kind in _CLOSERS if (after := stack.after(kind)))
        yield kind, stack


def starts_line(text: str, tokens: list[Token], index: int) -> bool:
    between = text[tokens[index - 1].end : tokens[index].start]
    return not index or "\n" in between or "\r" in between
