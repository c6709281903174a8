"""Writes a document as plain text."""

from lbj_lang.base.results import printable
from lbj_lang.notation.blocks import Block, Code, Document, Listing


def render(document: Document) -> str:
    return "\n\n".join(map(_block, document))


def _block(block: Block) -> str:
    if isinstance(block, Listing):
        return "\n".join(map(printable, block.lines))
    return printable("".join(each.text if isinstance(each, Code) else each for each in block.words))
