"""Writes a document as LaTeX. It is all ASCII, and needs only the packages that every TeX has."""

import re
import unicodedata

from lbj_lang.base.results import printable
from lbj_lang.notation.blocks import Block, Code, Document, Heading, Listing

_PREAMBLE = r"""\documentclass{article}
\usepackage{amsmath}
\usepackage[margin=2cm]{geometry}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1pt}
\raggedright
\begin{document}"""

_OPERATORS = {
    "≤": r"\le ",
    "≥": r"\ge ",
    "≠": r"\ne ",
    "∈": r"\in ",
    "∩": r"\cap ",
    "∧": r"\land ",
    "∨": r"\lor ",
    "·": r"\cdot ",
    "−": "-",
    "+": "+",
    "=": "=",
}
"""TeX sets the space around these."""
_SIGNS = _OPERATORS | {
    "∀": r"\forall ",
    "∃": r"\exists ",
    "¬": r"\lnot ",
    "ℓ": r"\ell ",
    "σ": r"\sigma ",
    "…": r"\ldots ",
    ":": "{:}",
    ",": "{,}",
    " ": r"\ \allowbreak ",
    **{each: each for each in "()[]|."},
}
_SCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "01234567890123456789+-")
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030c\u0327", "`'^~\"vc", strict=True))
_TOKEN = re.compile(
    rf"""(?P<code>"(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])' | [=!<>]= | =>)
    | (?P<sum>Σ\[)
    | (?P<word>[A-Za-z][A-Za-z0-9]+ | [0-9][0-9.]*e[-+][0-9]+)
    | (?P<letter>[A-Za-z0-9]) (?P<below>[₀-₉]*) (?P<above>[⁰¹²³⁴-⁹⁺⁻]*)
    | \ ?(?P<operator>[{"".join(_OPERATORS)}])(?![=>])\ ?
    | .""",
    re.VERBOSE,
)
_RULE = re.compile(r" {3}(\([\w ,-]+\))$")
_UNLIKE_PROSE = re.compile(r"[^A-Za-z0-9 .,:;()/'-]+|(?<=-)-|(?<=')'")


def render(*documents: Document) -> str:
    """A whole file, in which each document starts a page."""
    pages = "\n\n\\newpage\n\n".join("\n\n".join(map(_block, each)) for each in documents)
    return "\n\n".join([_PREAMBLE, pages, r"\end{document}"])


def _block(block: Block) -> str:
    if isinstance(block, Listing):
        lines = (_line(each, is_source=block.language != "text") for each in block.lines)
        return "\n".join([*lines, r"\smallskip"])
    words = "".join(
        _maths(each.text) if isinstance(each, Code) else _prose(each) for each in block.words
    )
    return rf"\subsection*{{{words}}}" if isinstance(block, Heading) else words + r"\par\smallskip"


def _line(line: str, is_source: bool) -> str:
    text = line.lstrip(" ")
    depth = (len(line) - len(text)) / 2
    if is_source or text.startswith("//"):
        body = _typewriter(text)
    elif rule := _RULE.search(text):
        body = rf"{_maths(text[: rule.start()].rstrip())}\hfill\mbox{{{_prose(rule[1])}}}"
    else:
        body = _maths(text)
    return rf"\hangindent={depth + 3:g}em\hspace*{{{depth:g}em}}{body}\par"


def _maths(text: str) -> str:
    pieces, closers = [], []
    for token in _TOKEN.finditer(printable(text)):
        sign = token["operator"] or token[0]
        if token["word"]:
            pieces.append(rf"\text{{{sign}}}")
        elif token["letter"]:
            scripts = zip("_^", token.group("below", "above"), strict=True)
            pieces.append(token["letter"])
            pieces += (f"{mark}{{{each.translate(_SCRIPTS)}}}" for mark, each in scripts if each)
        elif token["sum"] or sign == "[":
            pieces.append(r"\sum_{" if token["sum"] else "[")
            closers.append("}" if token["sum"] else "]")
        elif sign == "]" and closers:
            pieces.append(closers.pop())
        else:
            pieces.append(_SIGNS.get(sign) or _typewriter(sign))
    # A line that was cut short may leave a sum open.
    return f"${''.join(pieces)}{'}' * closers.count('}')}$" if pieces else ""


def _prose(text: str) -> str:
    return _UNLIKE_PROSE.sub(lambda found: _typewriter(found[0]), printable(text))


def _typewriter(text: str) -> str:
    """This font alone has every ASCII character, each at its own code."""
    return rf"\texttt{{{''.join(map(_character, printable(text)))}}}"


def _character(char: str) -> str:
    if char.isascii():
        return rf"\symbol{{{ord(char)}}}" if char in "\\{}$&#^_%~`" else char.replace(" ", "\\ ")
    if char in _SIGNS:
        return f"${_SIGNS[char]}$"
    parts = unicodedata.normalize("NFD", char)
    letter, marks = parts[0], parts[1:]
    if letter.isascii() and letter.isalpha() and (accent := _ACCENTS.get(marks)):
        return rf"\{accent}{{{letter}}}"
    return "".join(map(_character, ascii(char)[1:-1]))
