"""Prints what a user would see for a program."""

from pathlib import Path

from lbj_lang.analysis.workspace import Workspace
from lbj_lang.notation import text
from lbj_lang.notation.documents import describe
from lbj_lang.notation.hovers import hover_at

PATH = Path("/unsaved/program.lbj").resolve()


def opened(source):
    workspace = Workspace()
    workspace.set_text(PATH, source, standalone=True)
    return workspace


def explained(source, translation="tight"):
    """The whole text for the last declaration."""
    workspace = opened(source)
    last = workspace.check(PATH).declarations[-1]
    return text.render(describe(last, translation, workspace.declaration))


def hovered(marked, translation="tight", render=text.render):
    """The hover at `$0`."""
    hover = hover_at(opened(marked.replace("$0", "")), PATH, marked.index("$0"), translation)
    return hover and render(hover.document)
