"""Knows, at a token that does not fit, a connective that is spelled as in another language."""

from collections.abc import Iterator

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax.habits import IN_FORMULAS, IN_JAVA, foreign_operator
from lbj_lang.syntax.recognition.readings import reach
from lbj_lang.syntax.recognition.repairs import Edit
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import JAVA_KEYWORDS, OPERATOR, Token

_MOST_TOKENS = 3
"""In one spelling. It is also how late one may fail: `not F(x)` starts like a declaration."""
_JAVA_STATEMENTS = JAVA_KEYWORDS - {"new"} | {"sense", "senseall"}
_UNFINISHED = (";", "}", "")


def find_foreign(tokens: list[Token], stacks: list[Stack]) -> tuple[Edit, Diagnostic] | None:
    failed = len(stacks) - 1
    for start, end, written in _spellings(tokens, failed):
        kind = "!" if IN_FORMULAS[written] == "!" else OPERATOR
        after = stacks[start].directly_after(kind)
        if after is None:
            continue
        limit = min(max(failed, end) + 1, len(tokens))
        reached = reach(after, tokens, end, limit)
        fits = reached == limit or (
            reached >= failed and tokens[reached].text in (*IN_FORMULAS, *_UNFINISHED)
        )
        meant = (IN_FORMULAS if _is_in_formula(tokens, stacks, start) else IN_JAVA).get(written)
        if fits and meant:
            span = Span(tokens[start].start, tokens[end - 1].end)
            return Edit(start, end, (kind,)), foreign_operator(written, span, meant)
    return None


def _spellings(tokens: list[Token], failed: int) -> Iterator[tuple[int, int, str]]:
    """An arrow such as `<->` is several tokens that touch."""
    for start in range(max(failed - _MOST_TOKENS, 0), failed + 1):
        written = ""
        for end, token in enumerate(tokens[start : start + _MOST_TOKENS], start + 1):
            if not token.text or token.start != tokens[start].start + len(written):
                break
            written += token.text
            if written in IN_FORMULAS:
                yield start, end, written


def _is_in_formula(tokens: list[Token], stacks: list[Stack], place: int) -> bool:
    """Whether only grouping parentheses stand between a token and a statement with no effect."""
    depth = 0
    for index in range(place, 0, -1):
        if not depth and stacks[index].directly_after("return"):
            return index == place or tokens[index].kind not in _JAVA_STATEMENTS
        former = tokens[index - 1]
        if former.kind in (")", "]", "}"):
            depth += 1
        elif depth:
            depth -= former.kind in ("(", "[", "{")
        elif former.kind == "(":
            # `not (...)` and `(...) and (...)` read as calls.
            if not (stacks[index - 1].directly_after("@") or tokens[index - 2].text in IN_FORMULAS):
                return False
        elif former.kind in ("[", "{", "="):
            return False
    return False
