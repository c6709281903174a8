"""Places a fault in running code at its line of the program."""

import sys
from itertools import islice
from pathlib import Path
from traceback import walk_tb
from types import TracebackType
from typing import NoReturn

from lbj_lang.base.errors import LbjError, RunError
from lbj_lang.base.spans import Position
from lbj_lang.runtime.jdk.exceptions import describe

COMPILED = "__lbj__"
"""A global name that marks the frames of compiled bodies."""

_MOST_CONTEXT, _LONGEST_CIRCLE = 6, 50
_PACKAGE = Path(__file__).parent.parent


def reraise(error: Exception, fallback: Position | None, doing: str | None = None) -> NoReturn:
    """Raises any fault as an `LbjError` with a position."""
    fault = _placed(error, fallback)
    if doing and len(fault.context) < _MOST_CONTEXT:
        fault.context.append(doing)
    raise fault from fault.__cause__


def _placed(error: Exception, fallback: Position | None) -> LbjError:
    if isinstance(error, LbjError) and error.is_placed:
        return error
    in_program, in_host = _innermost(error.__traceback__)
    if isinstance(error, LbjError):
        fault = error
    else:
        fault = RunError(describe(error))
        fault.__cause__ = error
        if isinstance(error, RecursionError) and (circle := _circle(error.__traceback__)):
            depth = sys.getrecursionlimit()
            fault.message = f"the calls {circle} never end, or go more than {depth:,} frames deep"
            fault.hint, in_host = (
                "give them a condition that ends them, or use a loop or a quantifier",
                None,
            )
        if in_host:
            fault.context.append(f"raised at {in_host}")
    if fault.position is None:
        fault.position = in_program or fallback
    elif in_program:
        fault.context.append(f"reached from {in_program}")
    fault.is_placed = True
    return fault


def _circle(traceback: TracebackType | None) -> str | None:
    names = [frame.f_code.co_name for frame, _ in walk_tb(traceback) if COMPILED in frame.f_globals]
    for start, name in enumerate(names[-_LONGEST_CIRCLE:], max(len(names) - _LONGEST_CIRCLE, 0)):
        if name in names[start + 1 :]:
            circle = names[start : names.index(name, start + 1)]
            first = circle.index(min(circle))
            return " → ".join(f"`{each}`" for each in circle[first:] + circle[: first + 1])
    return None


def _innermost(traceback: TracebackType | None) -> tuple[Position | None, Position | None]:
    """The last place in a compiled body, and the first in the user's Python after it."""
    in_program = in_host = None
    while traceback:
        frame = traceback.tb_frame
        file = frame.f_code.co_filename
        if COMPILED in frame.f_globals:
            *_, column, _ = next(islice(frame.f_code.co_positions(), traceback.tb_lasti // 2, None))
            in_program = Position(file, traceback.tb_lineno, None if column is None else column + 1)
            in_host = None
        elif in_host is None and not file.startswith("<") and _PACKAGE not in Path(file).parents:
            in_host = Position(file, traceback.tb_lineno)
        traceback = traceback.tb_next
    return in_program, in_host
