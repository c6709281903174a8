"""A small project, and two ways to run `lbj` in it."""

import json
import re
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

AWKWARD = [
    "<script>",
    "</td><img src=x>",
    "a|b",
    "$x_1$",
    "x+y",
    "a\nEnd",
    "\\end{a}%#&^~",
    '"&lt;',
]
"""Labels that mean something in one format or another."""

LEARNING = {
    "colours.lbj": """\
discrete{"cold", "warm"} Gold(Record r) <- { return r.gold; }
discrete Name(Record r) <- { return r.name; }
discrete{"cold", "warm"} Warmth(Record r) <-
learn Gold
  using Name
  from new JsonLines("train.jsonl") 3 rounds
  testFrom new JsonLines("test.jsonl")
  with new SparsePerceptron({{0.1, 0.2}})
  cval 2 "sequential"
end
""",
    "train.jsonl": '{"name": "red", "gold": "warm"}\n{"name": "blue", "gold": "cold"}\n' * 4,
    "test.jsonl": '{"name": "blue", "gold": "cold"}\n{"name": "red", "gold": "warm"}\n',
}


def awkward_project(labels=AWKWARD):
    """One statement for each label forces it on a token, which then scores 1."""
    statements = "".join(
        f"    Tag(sentence.tokens.get({at})) :: {json.dumps(each, ensure_ascii=False)};\n"
        for at, each in enumerate(labels)
    )
    tokens = [{"form": each, "gold": each, "scores": {each: 1, "plain": 2}} for each in labels]
    return {
        "tag.lbj": re.sub(r"    atmost.*\n.*\n", lambda _: statements, PROGRAM),
        "heads.jsonl": json.dumps({"tokens": tokens}),
    }


def lbj(*arguments, input=None):
    """In this process, which is quick. An exception that would be a traceback fails the test."""
    return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)


def started(*arguments, **streams):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([LBJ, *arguments], **(pipes | streams))


def lines(text):
    return [json.loads(each) for each in text.splitlines()]
