"""Finds what an auxiliary variable depends on, so that equal subformulas can share one."""

from collections.abc import Iterator

from lbj_lang.logic.amounts import Bound, Cases, Family, Labels
from lbj_lang.logic.formulas import Hole, Known, Takes
from lbj_lang.logic.propositions import Counting, Junction, Proposition
from lbj_lang.logic.schemas import Auxiliary


def holes_of(auxiliary: Auxiliary) -> list[Hole]:
    """The holes whose values fix its meaning. Deeper ones are inside the values of its families."""
    holes = _holes(auxiliary.meaning, set())
    return list(dict.fromkeys(hole for hole in holes if hole.depth <= len(auxiliary.scope)))


def _holes(proposition: Proposition, seen: set[Proposition]) -> Iterator[Hole]:
    if proposition in seen:
        return
    seen.add(proposition)
    if isinstance(proposition, Junction):
        for families, operand in proposition.parts:
            for family in families:
                yield from _family_holes(family)
            yield from _holes(operand, seen)
    elif isinstance(proposition, Counting):
        yield proposition.family.hole
        yield from (each.hole for each, _ in proposition.bound.multiples if isinstance(each, Bound))
        yield from _holes(proposition.operand, seen)
    elif isinstance(atom := proposition.atom, Takes):
        yield from (hole for hole in (atom.variable, atom.label) if isinstance(hole, Hole))
    elif isinstance(atom, Known):
        yield atom.hole


def _family_holes(family: Family) -> tuple[Hole, ...]:
    if isinstance(family, Cases):
        tests = (each for each in family.tests if isinstance(each, Hole))
        return (*(each.hole for each in family.mentions), *tests)
    return family.variables if isinstance(family, Labels) else (family.hole,)
