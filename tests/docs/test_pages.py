"""Runs each page's examples in order, in one folder.

A block with `title=NAME` is saved under that name. Any `lbj` block must check without an error,
`pycon` blocks are doctests, and the commands of a `console` block must print what it shows.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from lbj_lang.analysis.workspace import Workspace
from tests.cli.command import lbj

ROOT = Path(__file__).parents[2]
PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("examples/**/*.md")),
]
BLOCK = re.compile(r"^```(\w+)(?: title=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def named(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_examples(page, project, monkeypatch):
    monkeypatch.chdir(project({}))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names = {}
    for language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            project({title: text})
        if language == "lbj":
            check(text, title)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, named(page), None, None)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs
        elif language == "console":
            run_commands(text)


def check(text, title):
    workspace, path = Workspace(), Path(title or "untitled.lbj")
    workspace.set_text(path, text, standalone=not title)
    assert [each.message for each in workspace.check(path).diagnostics if each.is_error] == []


def run_commands(text):
    for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        printed = output_of(command)
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), printed


def output_of(command):
    """A plain `lbj` command runs in this process, which saves its start-up."""
    if plain := re.fullmatch(r"lbj ([^|<>&;$*]*)", command):
        return lbj(*shlex.split(plain[1])).output
    return subprocess.run(
        command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ).stdout


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)]*)\)", re.sub(r"`[^`]*`", "", prose))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [each for each in ROOT.glob("docs/*.md") if f"(docs/{each.name})" not in readme] == []
