"""Keeps what a query derives from a declaration for as long as the declaration's facts hold."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from lbj_lang.analysis.checked import CheckedDeclaration

_T = TypeVar("_T")


def per_declaration(
    derive: Callable[[CheckedDeclaration], _T],
) -> Callable[[CheckedDeclaration], _T]:
    """The result outlives edits elsewhere, so it must hold neither the source nor the offset."""

    @wraps(derive)
    def remembered(checked: CheckedDeclaration) -> _T:
        derived = checked.facts.derived
        if derive not in derived:
            derived[derive] = derive(checked)
        result: _T = derived[derive]
        return result

    return remembered
