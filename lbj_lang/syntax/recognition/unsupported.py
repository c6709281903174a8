"""Knows, at a token that does not fit, the Java that LBJ lacks: names it and steps over it."""

from collections.abc import Callable
from typing import NamedTuple

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes
from lbj_lang.syntax.recognition.repairs import Edit
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import NAME, PRIMITIVE, PRIMITIVES, Token

_OPENERS, _CLOSERS = ("(", "[", "{"), (")", "]", "}")
_MODIFIERS = (
    *("abstract", "native", "private", "protected", "public"),
    *("static", "strictfp", "transient", "volatile"),
)
_IN_PYTHON = "define it in a Python file beside the program"


class _Found(NamedTuple):
    edit: Edit
    subject: str
    """What is not supported, with its verb."""
    hint: str | None = None
    marked: range | None = None
    """The tokens to underline, if not all that the edit removes."""


class _Place:
    """The tokens around the one that does not fit."""

    def __init__(self, tokens: list[Token], stacks: list[Stack]) -> None:
        self.tokens = tokens
        self.stacks = stacks
        self.at = len(stacks) - 1
        self.last = len(tokens) - 1

    def text(self, index: int) -> str:
        return self.tokens[index].text if 0 <= index <= self.last else ""

    def is_word(self, index: int) -> bool:
        return 0 <= index <= self.last and self.tokens[index].readings[-1] in (NAME, PRIMITIVE)

    def find(self, index: int, *stops: str) -> int:
        """The next of `stops` outside brackets, or else where the enclosing brackets close."""
        depth = 0
        while index < self.last:
            text = self.text(index)
            if not depth and (text in stops or text in _CLOSERS):
                break
            depth += (text in _OPENERS) - (text in _CLOSERS)
            index += 1
        return index

    def past_group(self, opener: int) -> int:
        return min(self.find(opener + 1) + 1, self.last)

    def past_braces(self, index: int) -> int:
        brace = self.find(index, "{", ";")
        return self.past_group(brace) if self.text(brace) == "{" else brace

    def opener(self, index: int) -> int:
        """The bracket that is open before a token, or -1."""
        depth = 0
        for former in range(index - 1, -1, -1):
            depth += (self.text(former) in _CLOSERS) - (self.text(former) in _OPENERS)
            if depth < 0:
                return former
        return -1

    def type_start(self, end: int) -> int:
        """Where the type that ends before `end` starts."""
        start = end
        while self.text(start - 1) in ("[", "]"):
            start -= 1
        start -= 1
        while self.text(start - 1) == "." and self.is_word(start - 2):
            start -= 2
        return start if self.is_word(start) else end


def find_unsupported(tokens: list[Token], stacks: list[Stack]) -> tuple[Edit, Diagnostic] | None:
    place = _Place(tokens, stacks)
    for finder in _FINDERS:
        if (found := finder(place)) and found.edit.start <= place.at <= found.edit.end:
            marked = found.marked or range(found.edit.start, found.edit.end)
            span = Span(tokens[marked[0]].start, tokens[marked[-1]].end)
            message = f"{found.subject} not supported"
            return found.edit, Diagnostic(codes.UNSUPPORTED_SYNTAX, span, message, found.hint)
    return None


def _arrow_case(place: _Place) -> _Found | None:
    brace = place.opener(place.at) if place.text(place.at) == "->" else -1
    keyword = place.opener(brace - 1) - 1
    if place.text(brace) != "{" or place.text(keyword) != "switch":
        return None
    edit = Edit(keyword, place.past_group(brace), (";",))
    return _Found(edit, "`case ... ->` is", "write `case ...:`", range(place.at, place.at + 1))


def _lambda(place: _Place) -> _Found | None:
    if place.text(place.at) == "->":
        arrow = place.at
        start = place.opener(arrow - 1) if place.text(arrow - 1) == ")" else arrow - 1
    else:
        start = place.opener(place.at)
        arrow = place.past_group(start) if place.text(start) == "(" else -1
    if place.text(arrow) != "->" or start < 0 or not place.stacks[start].directly_after("@"):
        return None
    if place.text(start) != "(" and not place.is_word(start):
        return None
    edit = Edit(start, place.find(arrow, ",", ";"), (NAME,))
    return _Found(edit, "lambdas are", "use a loop")


def _anonymous_class(place: _Place) -> _Found | None:
    if (place.text(place.at - 1), place.text(place.at)) != (")", "{"):
        return None
    index = place.opener(place.at - 1) - 1
    while place.is_word(index) or place.text(index) in (".", ",", "<", ">"):
        index -= 1
    if place.text(index) != "new":
        return None
    edit = Edit(place.at, place.past_group(place.at))
    hint = "define the class in a Python file beside the program"
    if place.stacks[-1].after("using"):
        hint = "to set a learner's parameters, write `with Name { ... }`, without `new` and `()`"
    return _Found(edit, "anonymous classes are", hint, range(index, place.at + 1))


def _class_literal(place: _Place) -> _Found | None:
    dot = place.at - (place.text(place.at) == "class")
    while place.text(dot) in PRIMITIVES or place.text(dot) in ("[", "]"):
        dot += 1
    if (place.text(dot), place.text(dot + 1)) != (".", "class"):
        return None
    start = place.type_start(dot)
    is_type = start < dot and place.text(start - 1) != "."
    edit = Edit(start if is_type else dot + 1, dot + 2, (NAME,))
    return _Found(edit, "`.class` is", 'for a Record\'s field, write `get("class")`')


def _constructor_reference(place: _Place) -> _Found | None:
    colons = place.at - 2
    if (place.text(colons), place.text(colons + 1)) != ("::", "new"):
        return None
    if place.text(place.at) not in (")", ",", ";"):
        return None
    edit = Edit(place.type_start(colons), place.at, (NAME,))
    return _Found(edit, "method references are", "use a loop")


def _switch_expression(place: _Place) -> _Found | None:
    stack = place.stacks[-1]
    if place.text(place.at) != "switch" or not stack.directly_after("@"):
        return None
    edit = Edit(place.at, place.past_braces(place.at), (NAME,))
    marked = range(place.at, place.at + 1)
    return _Found(edit, "switch expressions are", "use a `switch` statement", marked)


def _try_with_resources(place: _Place) -> _Found | None:
    if (place.text(place.at - 1), place.text(place.at)) != ("try", "("):
        return None
    end = place.past_braces(place.at)
    while place.text(end) in ("catch", "finally"):
        end = place.past_braces(end)
    marked = range(place.at - 1, place.past_group(place.at))
    hint = "close the resource in a `finally` block"
    return _Found(Edit(place.at - 1, end, (";",)), "try-with-resources is", hint, marked)


def _static_import(place: _Place) -> _Found | None:
    if (place.text(place.at - 1), place.text(place.at)) != ("import", "static"):
        return None
    edit = Edit(place.at - 1, min(place.find(place.at, ";") + 1, place.last))
    return _Found(edit, "static imports are", "name the class at each use, as in `Math.max`")


def _type_pattern(place: _Place) -> _Found | None:
    start = place.type_start(place.at)
    if not place.is_word(place.at) or place.text(start - 1) != "instanceof":
        return None
    return _Found(Edit(place.at, place.at + 1), "`instanceof` patterns are", "use a cast")


def _definition(place: _Place) -> _Found | None:
    """A class or a method, with any modifiers before it."""
    keyword = place.at
    if place.text(keyword) == "(" and place.is_word(keyword - 1):
        keyword = place.type_start(keyword - 1)
    start = keyword
    while place.text(keyword) in _MODIFIERS:
        keyword += 1
    stack = place.stacks[start]
    if not (stack.after("if") or stack.after("import")):
        return None
    name = place.find(keyword, "(", "{", ";", "=") - 1
    if place.text(keyword) in ("class", "interface", "enum", "record") and name > keyword:
        subject, name = "class declarations are", keyword + 1
    elif (
        name > keyword
        and place.is_word(name)
        and place.text(name + 1) == "("
        and place.text(place.past_group(name + 1)) in ("{", "throws")
        and (start < keyword or place.text(start) == "void" or place.at == name + 1)
    ):
        subject = "method declarations are"
    else:
        return None
    edit = Edit(start, place.past_braces(name))
    return _Found(edit, subject, _IN_PYTHON, range(start, name + 1))


def _inner_soft(place: _Place) -> _Found | None:
    start, colon = place.at - 1, place.find(place.at, ":", ";")
    if (place.text(start), place.text(colon)) != ("soft", ":") or place.stacks[start].after("soft"):
        return None
    hint = "start the statement with it: in `soft 1 : forall (...) c;` each element pays"
    return _Found(Edit(start, colon + 1), "`soft` inside a formula is", hint)


def _lone_word(place: _Place) -> _Found | None:
    word, stack = place.text(place.at), place.stacks[-1]
    if word in ("this", "super") and stack.directly_after("@"):
        hint = "a body sees only its argument and its own variables"
        return _Found(Edit(place.at, place.at + 1, (NAME,)), f"`{word}` is", hint)
    if word in _MODIFIERS and (stack.after("final") or stack.after("import")):
        return _Found(Edit(place.at, place.at + 1), f"the modifier `{word}` is", "remove it")
    return None


_FINDERS: tuple[Callable[[_Place], _Found | None], ...] = (
    _arrow_case,
    _lambda,
    _anonymous_class,
    _class_literal,
    _constructor_reference,
    _switch_expression,
    _try_with_resources,
    _static_import,
    _type_pattern,
    _definition,
    _inner_soft,
    _lone_word,
)
