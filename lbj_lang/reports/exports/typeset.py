"""A head's 0-1 program as a LaTeX document."""

from collections.abc import Iterator

from lbj_lang.inference.listing import Listing
from lbj_lang.notation import blocks
from lbj_lang.notation.algebra import numbered
from lbj_lang.notation.blocks import Code, Heading, paragraph
from lbj_lang.notation.latex import render
from lbj_lang.reports.exports.names import legend, short_names
from lbj_lang.reports.results.rows import objective_lines, row_groups, row_lines, size


def latex_lines(listing: Listing, title: str) -> Iterator[str]:
    names = [numbered(each[0], int(each[1:])) for each in short_names(listing)]
    document: blocks.Document = [
        Heading((title,)),
        paragraph(f"It has {size(listing)}."),
        Heading(("Maximise",)),
        blocks.Listing(tuple(objective_lines(listing, names))),
        Heading(("Subject to",)),
    ]
    for source, rows in row_groups(listing):
        document += [
            blocks.Listing((source,), "lbj"),
            blocks.Listing(tuple(row_lines(rows, names))),
        ]
    document += [
        Heading(("Legend",)),
        paragraph("Each ", Code("x"), " is 1 if the object takes the label below."),
        blocks.Listing(tuple(legend(listing)), "lbj"),
        paragraph("Each ", Code("t"), " is auxiliary."),
    ]
    yield render(document)
