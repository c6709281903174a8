"""What `lbj fmt` does."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from lbj_lang.base.errors import DataError, LbjError, ProgramError
from lbj_lang.base.files import reading, replacing
from lbj_lang.base.results import printable
from lbj_lang.base.spans import Position, Source
from lbj_lang.reports.commands.paths import programs, refuse_folder
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.terminal import counted, say
from lbj_lang.syntax.formatting.formatter import BYTE_ORDER_MARK, format_text
from lbj_lang.syntax.parser import parse


def format_files(paths: Iterable[Path], only_check: bool) -> bool:
    """Names each file that changes. True if all the files are formatted at the end."""
    files = programs(paths)
    changed = failed = 0
    for path in files:
        try:
            has_changed = _format_file(path, only_check)
        except LbjError as error:
            Messages(sys.stderr).fault(error)
            failed += 1
            continue
        if has_changed:
            print(printable(str(path)), flush=True)
            changed += 1
    summary = f"{'Would reformat' if only_check else 'Reformatted'} {changed:,}"
    skipped = f"; skipped {failed:,} with errors" if failed else ""
    say(f"{summary} of {counted(len(files), 'file')}{skipped}.")
    return not failed and not (only_check and changed)


def _format_file(path: Path, only_check: bool) -> bool:
    refuse_folder(path)
    with reading(str(path)):
        whole = path.read_bytes().decode()
    text = whole.removeprefix(BYTE_ORDER_MARK)
    parsed = parse(text)
    if errors := parsed.errors:
        source = Source(str(path), text)
        raise ProgramError([(source, each) for each in errors])
    formatted = format_text(whole, parsed)
    if formatted != whole and not only_check:
        _rewrite(path, formatted)
    return formatted != whole


def _rewrite(path: Path, text: str) -> None:
    # Replacing needs only the folder's permission, and would put a plain file in a pipe's place.
    if not (path.is_file() and os.access(path, os.W_OK)):
        raise DataError(
            "cannot rewrite this: it is read-only, or no plain file", Position(str(path))
        )
    with replacing(path) as file:
        file.write(text.encode())
