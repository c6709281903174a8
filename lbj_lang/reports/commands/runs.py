"""What `lbj run` does."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

from lbj_lang.base.results import printable
from lbj_lang.base.status import Status
from lbj_lang.data.file_reader import STANDARD_INPUT, FileReader
from lbj_lang.reports.commands.batch import Batch
from lbj_lang.reports.commands.heads import heads_of, no_heads
from lbj_lang.reports.commands.requests import Request, UsageError, chosen
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.output import Output
from lbj_lang.reports.console.terminal import say


def run(request: Request, as_json: bool, path: Path | None) -> set[Status]:
    """Gives the statuses that occurred."""
    output = Output(path)
    # What the program itself prints must not spoil the JSON.
    with output.opened() as results, redirect_stdout(sys.stderr if as_json else sys.stdout):
        output.protect([request.file, request.data])
        program = request.load()
        inferences = chosen(program.inferences, request.inference)
        if request.data == STANDARD_INPUT and len(inferences) > 1:
            raise UsageError("standard input can be read only once: choose one `--inference`")
        sources = [(each, heads_of(each, request.data)) for each in inferences]
        if inferences and all(heads is None for _, heads in sources):
            raise no_heads(inferences[0])
        output.protect(heads.file() for _, heads in sources if isinstance(heads, FileReader))
        if not inferences:
            say(printable(f"{request.file} declares no inference, so there is nothing to solve."))
        batch = Batch(results, as_json)
        for inference, heads in sources:
            if heads is None:
                say(f"Skipped {printable(inference.name)}, which has no `testFrom` clause.")
            else:
                batch.solve(inference, heads)
        for warning in program.warnings():
            Messages(sys.stderr).notice(warning)
    return batch.statuses
