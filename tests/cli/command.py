"""A small project, and two ways to run `lbj` in it."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

from click.testing import CliRunner

from lbj_lang.cli.main import main

LBJ = str(Path(sysconfig.get_path("scripts"), "lbj.exe" if sys.platform == "win32" else "lbj"))

PROGRAM = """\
discrete Tag(Record t) <- scores { return t.scores; }
discrete Gold(Record t) <- { return t.gold; }

inference Joint head Record sentence {
  subjectto {
    atmost 1 of (Record t in sentence.tokens) Tag(t) :: "V";
    exists (Record t in sentence.tokens) Tag(t) :: "N";
  }
  predict Tag on sentence.tokens against Gold;
  testFrom new JsonLines("heads.jsonl")
}
"""


def sentence(*tokens):
    """Each token is a form, a gold label and the score of "V"."""
    rows = [
        {"form": form, "gold": gold, "scores": {"N": 1 - v, "V": v}} for form, gold, v in tokens
    ]
    return json.dumps({"tokens": rows}) + "\n"


CHANGED = sentence(("time", "N", 0.625), ("flies", "V", 0.75))
UNCHANGED = sentence(("birds", "N", 0.25), ("sing", "V", 0.75))
INFEASIBLE = '{"tokens": []}\n'


def lbj(*arguments, input=None):
    """In this process, which is quick. An exception that would be a traceback fails the test."""
    return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)


def started(*arguments, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([LBJ, *arguments], **(pipes | streams))


def lines(text):
    return [json.loads(each) for each in text.splitlines()]
