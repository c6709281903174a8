"""Writes a document as Markdown. Mathematics stays in code blocks, since hovers show no LaTeX."""

import re

from lbj_lang.base.results import printable
from lbj_lang.notation.blocks import Block, Code, Document, Heading, Listing

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$#@]|^[-+=]|:(?=//)|(?<=www)\.|(?<=\d)[.)](?= )")


def render(document: Document) -> str:
    return "\n\n".join(map(_block, document))


def _block(block: Block) -> str:
    if isinstance(block, Listing):
        text = "\n".join(map(printable, block.lines))
        fence = _fence(text, shortest=3)
        return f"{fence}{block.language}\n{text}\n{fence}"
    words = "".join(map(_word, block.words))
    return f"#### {words}" if isinstance(block, Heading) else words


def _word(word: str | Code) -> str:
    if not isinstance(word, Code):
        return _MARKUP.sub(r"\\\g<0>", printable(word))
    text = printable(word.text)
    fence, padding = _fence(text, shortest=1), " " * ("`" in text)
    return fence + padding + text + padding + fence


def _fence(text: str, shortest: int) -> str:
    """More backticks than any run in the text, which therefore cannot close it."""
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
