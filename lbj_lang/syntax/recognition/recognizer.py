"""Runs through a chunk's tokens, choosing readings and repairing errors."""

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax.recognition.connectives import find_foreign
from lbj_lang.syntax.recognition.messages import describe
from lbj_lang.syntax.recognition.readings import choose_reading
from lbj_lang.syntax.recognition.repairs import Edit, find_repair, give_up
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.recognition.unsupported import find_unsupported
from lbj_lang.syntax.tokens import GAP, Token, is_unclosed

_MOST_ERRORS = 50
_QUIET_TOKENS = 3
"""An error this soon after a repair is likely to be the repair's doing."""


def recognize(text: str, tokens: list[Token], empty: Stack) -> list[Diagnostic]:
    """Edits `tokens` until they parse, and gives each its kind."""
    errors: list[Diagnostic] = []
    stacks = [empty]
    quiet_until = repairs = 0
    while not _read(tokens, stacks):
        failed = len(stacks) - 1
        if repairs >= _MOST_ERRORS:
            edit = give_up(tokens, stacks)
        elif known := find_foreign(tokens, stacks) or find_unsupported(tokens, stacks):
            edit, error = known
            errors.append(error)
        else:
            edit = find_repair(text, tokens, stacks)
            if edit.kinds == (GAP,):
                _apply(edit, tokens, stacks)
                continue
            # A string with no end has swallowed the rest of its line, and has its own error.
            is_swallowed = edit.start == failed and is_unclosed(tokens[failed - 1].text)
            if failed >= quiet_until and not is_swallowed:
                errors.append(describe(text, tokens, stacks, edit))
        repairs += 1
        _apply(edit, tokens, stacks)
        quiet_until = edit.start + len(edit.kinds) + _QUIET_TOKENS
    return errors


def _read(tokens: list[Token], stacks: list[Stack]) -> bool:
    """Goes on from the last stack, adding one for each token. False at one that does not fit."""
    stack = stacks[-1]
    for index in range(len(stacks) - 1, len(tokens)):
        token = tokens[index]
        readings = token.readings
        kind = readings[0] if len(readings) == 1 else choose_reading(stack, tokens, index)
        after = stack.moves.get(kind) or stack.directly_after(kind)
        token.kind, token.follows_gap = kind, after is None
        after = after or stack.after(kind)
        if after is None:
            return False
        stacks.append(stack := after)
    return True


def _apply(edit: Edit, tokens: list[Token], stacks: list[Stack]) -> None:
    place = tokens[edit.start - 1].end if edit.start else 0
    tokens[edit.start : edit.end] = [Token((kind,), "", place, place) for kind in edit.kinds]
    del stacks[edit.start + 1 :]
