"""Says what is wrong, from the repair that mends it."""

import unicodedata

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.results import printable
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes
from lbj_lang.syntax.recognition.repairs import Edit, starts_line
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import (
    END,
    INVALID,
    JAVA_KEYWORDS,
    LITERAL,
    NAME,
    OPERATOR,
    PRIMITIVE,
    PRIMITIVES,
    Token,
    is_name,
)

_LONGEST_QUOTE = 30
_DECLARATION_HINT = (
    "a declaration starts with `discrete`, `real`, `mixed%`, `constraint` or `inference`"
)
_LOOK_ALIKES = {
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("⇒→", "=>"),
    **dict.fromkeys("⇔↔", "<=>"),
    "∧": "/\\",
    "∨": "\\/",
    "¬": "!",
    "←": "<-",
    "∀": "forall",
    "∃": "exists",
    "#": "//",
}


def describe(text: str, tokens: list[Token], stacks: list[Stack], edit: Edit) -> Diagnostic:
    failed = tokens[len(stacks) - 1]
    if failed.readings == (INVALID,):
        return _unexpected_character(failed)
    found, stack = tokens[edit.start], stacks[edit.start]
    if not edit.kinds or (edit.end > edit.start + 1 and edit.kinds[0] in ("}", ";", "end")):
        return _unexpected(found, stack)
    wanted = _wanted(edit.kinds[0], stack)
    is_last = found.readings == (END,)
    former = next((token for token in reversed(tokens[: edit.start]) if token.text), None)
    if former and (is_last or (edit.end == edit.start and starts_line(text, tokens, edit.start))):
        message = f"expected {wanted} after {_quote(former)}"
        return Diagnostic(codes.SYNTAX_ERROR, former.span, message)
    hint = None
    if wanted == "a name" and found.text in JAVA_KEYWORDS | PRIMITIVES:
        hint = f"{_quote(found)} is a reserved word of Java"
    elif edit.kinds == (OPERATOR,) and found.text == ":":
        hint = "did you mean `::`?"
    elif wanted == "a literal" and found.readings[-1] == NAME:
        hint = f'did you mean "{found.text}"?'
    message = f"expected {wanted}, but found {_quote(found)}"
    return Diagnostic(codes.SYNTAX_ERROR, found.span, message, hint)


def _unexpected(found: Token, stack: Stack) -> Diagnostic:
    hint = None
    if stack.after(END):
        hint = "a declaration needs no `;` after it" if found.text == ";" else _DECLARATION_HINT
    elif stack.after("using"):
        hint = "`learn` takes clauses such as `using`, `from` and `with`, and then `end`"
    elif found.text == "," and _is_in_header(stack):
        hint = "a declaration takes exactly one argument"
    return Diagnostic(codes.SYNTAX_ERROR, found.span, f"unexpected {_quote(found)}", hint)


def _is_in_header(stack: Stack) -> bool:
    closed = stack.after(")")
    body = closed and (closed.after("<-") or closed).after("{")
    finished = body and body.after("}")
    return bool(finished and finished.after(END))


def _wanted(kind: str, stack: Stack) -> str:
    if kind == OPERATOR:
        return "an operator"
    if kind == "finally":
        return "`catch` or `finally`"
    if kind == LITERAL and not stack.after(NAME):
        return "a literal"
    if kind not in (NAME, LITERAL):
        return f"`{kind}`"
    if stack.directly_after("@"):
        return "an expression"
    if stack.after("learn"):
        return "a function"
    return "a type" if stack.after(PRIMITIVE) else "a name"


def _quote(token: Token) -> str:
    text = token.text
    return f"`{printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…')}`"


def _unexpected_character(token: Token) -> Diagnostic:
    text = token.text
    index = next(i for i, char in enumerate(text) if not is_name("_" + char if i else char))
    char, start = text[index], token.start + index
    message = f"unexpected character `{printable(char)}`"
    if not char.isascii() and (name := unicodedata.name(char, "")):
        message += f" ({name.lower()})"
    hint = f"did you mean `{_LOOK_ALIKES[char]}`?" if char in _LOOK_ALIKES else None
    return Diagnostic(codes.UNEXPECTED_CHARACTER, Span(start, start + 1), message, hint)
