"""What `lbj check` prints."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.diagnostics import Code, Diagnostic, Severity
from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position
from lbj_lang.reports.commands.codes import UNREADABLE_FILE
from lbj_lang.reports.commands.paths import programs, refuse_folder
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.terminal import counted, say


def check(paths: Iterable[Path], as_json: bool, stream: TextIO) -> bool:
    """Prints the diagnostics of files and folders. True if none is an error."""
    workspace, messages = Workspace(), Messages(stream)
    files = programs(paths)
    entries: list[dict[str, object]] = []
    for path in files:
        try:
            refuse_folder(path)
            file = workspace.check(path)
        except DataError as error:
            entries.append(_entry(Position(str(path), 1, 1), UNREADABLE_FILE, error))
            if not as_json:
                messages.fault(error)
            continue
        for each in file.diagnostics:
            entries.append(_entry(file.source.position(each.span.start), each.code, each))
            if not as_json:
                messages.diagnostic(file.source, each)
    totals = Counter(each["severity"] for each in entries)
    if as_json:
        print(json.dumps(entries, indent=2), file=stream)
    else:
        found = " and ".join(counted(totals[each], each) for each in Severity if totals[each])
        say(f"Checked {counted(len(files), 'file')}: {found or 'no problems'}.")
    return not totals[Severity.ERROR]


def _entry(position: Position, code: Code, problem: Diagnostic | DataError) -> dict[str, object]:
    return {
        "file": position.file,
        "line": position.line,
        "column": position.column,
        "severity": code.severity,
        "code": code.name,
        "message": problem.message,
    }
