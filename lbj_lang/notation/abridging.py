"""Shortens a document to what a hover can show."""

from lbj_lang.notation.blocks import Document, Heading, Listing, paragraph
from lbj_lang.notation.outline import WIDTH, clipped

_MOST_LINES = 60
_FEWEST_LINES = 12
"""What a listing may show even after an earlier one has used up the lines."""
_MOST_SECTIONS = 6
_HINT = "hover over one statement, or run `lbj explain`"


def abridged(document: Document) -> Document:
    kept: Document = []
    spare, sections = _MOST_LINES, 0
    for block in document:
        sections += isinstance(block, Heading)
        if sections > _MOST_SECTIONS:
            rest = sum(isinstance(each, Heading) for each in document) - _MOST_SECTIONS
            return [*kept, paragraph(f"… and {rest} more invoked: hover over each one's name.")]
        if isinstance(block, Listing):
            block = _shortened(block, max(spare, _FEWEST_LINES))
            spare -= len(block.lines)
        kept.append(block)
    return kept


def _shortened(listing: Listing, most: int) -> Listing:
    lines = [clipped(line, 3 * WIDTH) for line in listing.lines[:most]]
    if len(listing.lines) > most:
        # Ends before a statement's comment where it can, so that no statement is shown in part.
        starts = [place for place, line in enumerate(lines) if line.lstrip().startswith("// ")]
        end = starts[-1] if starts and starts[-1] > most // 2 else most - 1
        lines[end:] = [f"… {len(listing.lines) - end} more lines: {_HINT}"]
    return Listing(tuple(lines), listing.language)
