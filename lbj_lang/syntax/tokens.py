"""Cuts text into tokens, with one regular expression."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes
from lbj_lang.syntax.comments import block_comment_end

# A keyword or a mark is its own kind. These are the others; `lbj.lark` describes most of them.
NAME = "NAME"
LITERAL = "LITERAL"
PRIMITIVE = "PRIMITIVE"
STEP = "STEP"
OPERATOR = "OPERATOR"
TYPE_OPEN = "TYPE_OPEN"
GLUED_CLOSE = "GLUED_CLOSE"
SET_OPEN = "SET_OPEN"
GAP = "GAP"
INVALID = "INVALID"
END = "$END"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


PRIMITIVES = _words("boolean byte char double float int long short")
JAVA_KEYWORDS = _words(
    """abstract assert break case catch class const continue default do else enum extends final
    finally for goto if implements import instanceof interface native new package private protected
    public return static strictfp super switch synchronized this throw throws transient try void
    volatile while"""
)
LBJ_KEYWORDS = _words(
    """against alpha atleast atmost cached cachedin cachedinmap constraint cval discrete encoding
    end evaluate exists forall from head in inference learn mixed normalizedby of on predict
    preExtract progressOutput prune real rounds scores sense senseall soft subjectto testFrom
    testingMetric using weight with"""
)
"""Each of these is also an ordinary name."""

_MARKS = _words("( ) [ ] { } , ; . : ? @ ! ~ + - * % | && = > >= <- ->")
_OPERATORS = _words(r"/ & ^ || == != <= << += -= *= /= %= &= |= ^= <<= :: !: /\ \/ => <=>")
_READINGS: dict[str, tuple[str, ...]] = {
    **{text: (text,) for text in JAVA_KEYWORDS | _MARKS},
    **{text: (text, NAME) for text in LBJ_KEYWORDS},
    **dict.fromkeys(PRIMITIVES, (PRIMITIVE,)),
    **dict.fromkeys(_OPERATORS, (OPERATOR,)),
    **dict.fromkeys(("true", "false", "null"), (LITERAL,)),
    **dict.fromkeys(("++", "--"), (STEP,)),
    "<": (TYPE_OPEN, "<"),
}
_GROUP_READINGS = {
    "literal": (LITERAL,),
    "glued_close": (GLUED_CLOSE,),
    "double_brace": ("{", SET_OPEN),
    "other": (INVALID,),
}

QUOTED = r"""
    \"\"\"[ \t]*[\r\n](?:[^"\\]|\\[\s\S]|"(?!""))*+\"\"\"
  | "(?:[^"\\\r\n]|\\[^\r\n]?)*+"?
  | '(?:[^'\\\r\n]|\\[^\r\n]?)*+'?
"""
"""A verbose pattern. A literal with no closing quote ends with its line."""

# Any run of letters and digits that starts as a number is one token, so `12ab` is one error.
_TOKEN = re.compile(
    rf"""[\s\ufeff]*+(?:
        (?P<word>[^\s\ufeff\x00-\x23\x25-\x40\x5b-\x5e\x60\x7b-\x7f]
                 [^\s\ufeff\x00-\x23\x25-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f]*+)
      | (?P<literal>{QUOTED}
          | 0[xX](?:[pP][+-]|[\w.])*+
          | (?:[0-9][0-9_]*+\.?|\.[0-9])(?:[eE][+-]|\w)*+)
      | (?P<line_comment>//[^\r\n]*+)
      | (?P<block_comment>/\*)
      | (?P<merge_marker>(?<![^\r\n\ufeff])(?:<{{7}}|={{7}}|>{{7}}|\|{{7}})(?!\S)[^\r\n]*+)
      | (?P<glued_close>>(?=>))
      | (?P<double_brace>\{{(?=\{{(?!\{{)))
      | (?P<mark>[()\[\]{{}},;.?@~] | <=> | <<=? | <-(?!-) | -> | => | ::? | !: | /\\ | \\/
          | \+\+ | -- | && | \|\| | [-+*/%&|^<>=!]=?)
      | (?P<end>\Z)
      | (?P<other>.)
    )""",
    re.VERBOSE,
)

_CLOSED = re.compile(r"""(["'])(?:[^\\]|\\.)*?\1""", re.DOTALL)


@dataclass(slots=True, eq=False)
class Token:
    readings: tuple[str, ...]
    """The kinds that it may be, the preferred one first."""
    text: str
    """Empty where error recovery supplied the token."""
    start: int
    end: int
    kind: str = ""
    """The reading that recognition chose."""
    follows_gap: bool = False
    type: str = ""
    """Lark's name for the kind."""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)


class Tokenized(NamedTuple):
    tokens: list[Token]
    """The last is always `END`."""
    comments: list[Span]
    errors: list[Diagnostic]


def tokenize(text: str) -> Tokenized:
    result = Tokenized([], [], [])
    position: int | None = 0
    while position is not None:
        position = _scan(text, position, result)
    end = result.tokens[-1].end if result.tokens else 0
    result.tokens.append(Token((END,), "", end, end))
    return result


def _scan(text: str, position: int, result: Tokenized) -> int | None:
    """Reads to the end, or through a block comment, which no pattern can match, and says where."""
    add = result.tokens.append
    for match in _TOKEN.finditer(text, position):
        group = match.lastgroup or ""
        start, end = match.span(group)
        piece = text[start:end]
        if group == "mark":
            add(Token(_READINGS[piece], piece, start, end))
        elif group == "word":
            kind = NAME if piece.isascii() or is_name(piece) else INVALID
            add(Token(_READINGS.get(piece) or (kind,), piece, start, end))
        elif group in _GROUP_READINGS:
            add(Token(_GROUP_READINGS[group], piece, start, end))
        elif group == "line_comment":
            result.comments.append(Span(start, end))
        elif group == "block_comment":
            return _block_comment(text, start, result)
        elif group == "merge_marker":
            message, hint = "this line marks a merge conflict", "resolve the conflict"
            result.errors.append(Diagnostic(codes.MERGE_MARKER, Span(start, end), message, hint))
    return None


def is_name(word: str) -> bool:
    return word.replace("$", "_").isidentifier()


def is_unclosed(text: str) -> bool:
    """Whether a token is a string or a character without its closing quote."""
    return text.startswith(('"', "'")) and not _CLOSED.fullmatch(text)


def _block_comment(text: str, start: int, result: Tokenized) -> int:
    end = block_comment_end(text, start)
    if end is None:
        end = len(text)
        hint = "comments nest, so each `/*` inside it needs a `*/` too"
        result.errors.append(
            Diagnostic(
                codes.UNCLOSED_COMMENT,
                Span(start, start + 2),
                "this comment has no closing `*/`",
                hint if "*/" in text[start:] else None,
            )
        )
    result.comments.append(Span(start, end))
    return end
