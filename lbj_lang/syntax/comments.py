"""Finds where block comments end, and reads doc comments."""

import re

_BRACKET = re.compile(r"/\*|\*/")
_MARGIN = re.compile(r"^[ \t]*(?:\*+ ?)?", re.MULTILINE)


def block_comment_end(text: str, start: int) -> int | None:
    """Block comments nest. None if the one at `start` is never closed."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "/*" else -1
        if not depth:
            return bracket.end()
    return None


def is_doc_comment(text: str, start: int) -> bool:
    return text.startswith("/**", start) and not text.startswith("/**/", start)


def doc_text(comment: str) -> str:
    """A doc comment's words, without its brackets and its margin of stars."""
    inside = re.sub(r"\r\n?", "\n", comment[2:-1].strip("*"))
    return _MARGIN.sub("", inside).strip()
