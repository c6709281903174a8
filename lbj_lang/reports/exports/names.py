"""Generated names, which keep a user's text out of another tool's syntax."""

from lbj_lang.inference.listing import Listing


def short_names(listing: Listing) -> list[str]:
    """`x1`, `x2` and so on for labels. The auxiliary columns keep their `t1`, `t2`."""
    return [
        f"x{place}" if each.startswith("x[") else each
        for place, each in enumerate(listing.columns, 1)
    ]


def legend(listing: Listing) -> list[str]:
    """What each column of a label stands for."""
    pairs = zip(short_names(listing), listing.columns, strict=True)
    return [f"{short}: {full.removeprefix('x[')[:-1]}" for short, full in pairs if short != full]
