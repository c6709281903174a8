"""Where blank lines stay, and where they are added."""

from dataclasses import dataclass
from itertools import pairwise

from lbj_lang.syntax.formatting.pieces import Piece


@dataclass(slots=True)
class _Item:
    """An import or a declaration, from its first token to its last."""

    first: int
    last: int


def settle_blank_lines(pieces: list[Piece]) -> None:
    for previous, piece in pairwise(pieces):
        is_at_edge = previous.text in ("(", "[", "{") or piece.text in (")", "]", "}")
        piece.breaks = min(piece.breaks, 1 if is_at_edge else 2)
    for above, below in pairwise(_items(pieces)):
        between = [each for each in pieces[above.last + 1 : below.first + 1] if each.breaks]
        is_close = between and all(each.breaks == 1 for each in between)
        if is_close and (_is_tall(pieces, above) or _is_tall(pieces, below)):
            between[0].breaks = 2


def _items(pieces: list[Piece]) -> list[_Item]:
    items: list[_Item] = []
    for number, piece in enumerate(pieces):
        if piece.continues:
            items[-1].last = number
        elif not piece.is_comment:
            items.append(_Item(number, number))
    return items


def _is_tall(pieces: list[Piece], item: _Item) -> bool:
    return any(each.breaks for each in pieces[item.first + 1 : item.last + 1])
