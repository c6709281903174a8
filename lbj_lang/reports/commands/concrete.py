"""What `lbj explain --head` prints."""

import sys
from contextlib import redirect_stdout
from typing import Any

from lbj_lang.base.errors import LbjError, UsageError
from lbj_lang.base.results import printable
from lbj_lang.base.status import Status
from lbj_lang.program.inferences import Inference
from lbj_lang.program.sources import streamed
from lbj_lang.reports.commands.heads import heads_of, no_heads
from lbj_lang.reports.commands.requests import Request, chosen
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.terminal import counted, styled
from lbj_lang.reports.exports.solver_files import lp_lines, mps_lines
from lbj_lang.reports.exports.typeset import latex_lines
from lbj_lang.reports.results.rows import answer_lines, program_lines
from lbj_lang.runtime.values import described

_WRITERS = {"lp": lp_lines, "mps": mps_lines, "latex": latex_lines}


def export_head(request: Request, number: int, format: str) -> None:
    """Solves nothing, so it also serves for a head that is too hard."""
    with redirect_stdout(sys.stderr):  # what the program itself prints must not spoil the file
        inference, head, title = _subject(request, number)
        listing = inference.rows(head)
    sys.stdout.writelines(line + "\n" for line in _WRITERS[format](listing, title))


def explain_head(request: Request, number: int) -> Status:
    inference, head, title = _subject(request, number)
    listing = inference.rows(head)
    print(styled(printable(title), sys.stdout))
    print(*program_lines(listing), "", sep="\n", flush=True)
    [solution] = inference.solve_all([head])
    if solution.error:
        Messages(sys.stderr).fault(solution.error, number)
    else:
        print(*answer_lines(solution), sep="\n")
    return solution.status


def _subject(request: Request, number: int) -> tuple[Inference, Any, str]:
    """The inference, the head, and a title for them."""
    inference = _only(chosen(request.load().inferences, request.inference))
    head = inference.header.adapted(_head(inference, request.data, number))
    title = f"{inference.name}, head {number}: {described(head)}, {request.translation} translation"
    return inference, head, title


def _only(inferences: list[Inference]) -> Inference:
    if not inferences:
        raise UsageError("the program declares no inference, so it has no heads")
    if len(inferences) > 1:
        hint = f"it has {', '.join(each.name for each in inferences)}"
        raise UsageError("`--head` needs `--inference`, as the program has several", hint=hint)
    return inferences[0]


def _head(inference: Inference, data: str | None, number: int) -> Any:
    """Counted as `lbj run` counts them, so a bad line has a number too."""
    heads = heads_of(inference, data)
    if heads is None:
        raise no_heads(inference)
    count = 0
    for head in streamed(heads, inference.header.position):
        if count == number:
            if isinstance(head, LbjError):
                raise head
            return head
        count += 1
    hint = f"`{inference.name}` has {counted(count, 'head')}, numbered from 0"
    raise UsageError(f"there is no head {number}", hint=hint)
