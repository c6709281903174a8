"""Programs in which `«code|text»` marks each expected diagnostic, with its exact range."""

import re
from pathlib import Path

from lbj_lang.analysis.workspace import Workspace

_MARK = re.compile(r"«([\w-]+)\|(.*?)»", re.DOTALL)


def checked(text, folder=None):
    workspace, path = Workspace(), (folder or Path.cwd()) / "main.lbj"
    workspace.set_text(path, text, standalone=folder is None)
    return workspace.check(path)


def check(marked, folder=None, ignored=("unused-constraint",)):
    """Asserts that the program has the marked diagnostics and no others, and returns them.

    Most fixtures declare constraints that they never invoke.
    """
    text = shown = _MARK.sub(r"\2", marked)
    diagnostics = [e for e in checked(text, folder).diagnostics if e.code.name not in ignored]
    for each in sorted(diagnostics, key=lambda each: each.span, reverse=True):
        start, end = each.span
        shown = f"{shown[:start]}«{each.code.name}|{shown[start:end]}»{shown[end:]}"
    assert shown == marked, [each.message for each in diagnostics]
    return diagnostics


def in_body(statements, input="Record"):
    return f"discrete% F({input} t) <- {{ {statements} }}"


def type_of(expression, before="", input="Record", folder=None):
    """The static type of an expression, as text."""
    file = checked(in_body(f"{before} var probe = {expression};", input), folder)
    assert [each.message for each in file.diagnostics] == []
    found = file.declarations[0].facts.locals.values()
    return next(str(each.type) for each in found if each.name.text == "probe")
