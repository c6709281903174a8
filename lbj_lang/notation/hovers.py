"""Chooses the document to show for an offset."""

from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.queries.descriptions import Description, description_of
from lbj_lang.analysis.queries.formulas import part_at
from lbj_lang.analysis.queries.keywords import keyword_at
from lbj_lang.analysis.queries.mentions import Referent, mention_at
from lbj_lang.analysis.symbols import Declared, Sort
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Span
from lbj_lang.notation.abridging import abridged
from lbj_lang.notation.blocks import Document, Listing, prose
from lbj_lang.notation.documents import describe


class Hover(NamedTuple):
    span: Span
    document: Document


def hover_at(workspace: Workspace, path: Path, offset: int, translation: str) -> Hover | None:
    """A name describes itself, except that `@C` shows the rows of that very invocation."""
    file = workspace.check(path)
    mention, part = mention_at(file, workspace.scope(path), offset), part_at(file, offset)
    if mention and not (part and part.is_on_invoked_name):
        return Hover(mention.span, abridged(_named(workspace, mention.referent, translation)))
    if part is None:
        found = keyword_at(workspace.scope(path), offset)
        return found and Hover(found[0], description_document(description_of(workspace, found[1])))
    document = describe(part.checked, translation, workspace.declaration, part.within)
    return Hover(part.span, abridged(document))


def _named(workspace: Workspace, referent: Referent, translation: str) -> Document:
    if isinstance(referent, Declared) and referent.sort is not Sort.FUNCTION:
        return describe(workspace.declaration(referent), translation, workspace.declaration)
    return description_document(description_of(workspace, referent))


def description_document(description: Description) -> Document:
    code, notes = description
    return [Listing(tuple(code), "lbj"), *(each for note in notes for each in prose(note))]
