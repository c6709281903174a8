"""Chooses between the readings of a token, such as keyword and name, by which parses further."""

from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import Token

_LOOKAHEAD = 200
_MOST_STACKS = 16


def choose_reading(stack: Stack, tokens: list[Token], index: int) -> str:
    """The preferred reading, unless the other outlasts it within the statement."""
    readings = tokens[index].readings
    preferred, other = stack.after(readings[0]), stack.after(readings[-1])
    if other is None or other is preferred:
        return readings[0]
    if preferred is None:
        return readings[-1]
    ours, theirs = [preferred], [other]
    for position in range(index + 1, min(index + _LOOKAHEAD, len(tokens))):
        token = tokens[position]
        ours, theirs = _advance(ours, token), _advance(theirs, token)
        if theirs and not ours:
            return readings[-1]
        if not theirs or ours == theirs or token.text == ";":
            break
    return readings[0]


def reach(stack: Stack, tokens: list[Token], start: int, limit: int) -> int:
    """The index of the first token from `start` that fits in no reading, or else the limit."""
    stacks = [stack]
    limit = min(limit, len(tokens))
    for index in range(start, limit):
        stacks = _advance(stacks, tokens[index])
        if not stacks:
            return index
    return limit


def _advance(stacks: list[Stack], token: Token) -> list[Stack]:
    moved: list[Stack] = []
    for stack in stacks[:_MOST_STACKS]:
        for kind in token.readings:
            after = stack.after(kind)
            if after and after not in moved:
                moved.append(after)
    return moved
