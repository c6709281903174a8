"""A project that uses all that a worker must be given, and ways to run it."""

import json
import random
import re
import subprocess
import time

from tests.cli.command import LBJ

FILES = {
    "tag.lbj": """\
discrete Gold(Record t) <- { return t.gold; }

inference Joint head Record sentence {
  subjectto {
    if (sentence.has("note")) System.out.println(sentence.note);
    @OneVerb(sentence);
    exists (Record t in sentence.tokens) Tag(t) :: "N" \\/ Tag(t) :: "Noun";
    if (sentence.has("rare")) Tag(sentence.tokens.get(0)) !: "Verb";
  }
  predict Tag on sentence.tokens against Gold;
  testFrom new JsonLines("heads.jsonl")
}
""",
    "rules.lbj": """\
constraint OneVerb(Record sentence) {
  atmost 1 of (Record t in sentence.tokens) Tag(t) :: "V";
}
""",
    "taggers.py": """\
import os
import time
from pathlib import Path

import lbj_lang
from tag_weights import SCALE

BONUS = float((Path(__file__).parent / "lists" / "bonus.txt").read_text())


class Tag(lbj_lang.Classifier):
    def scores(self, t: lbj_lang.Record):
        if t.has("pause"):
            time.sleep(t.pause)
        if t.has("log"):
            with open(t.log, "a") as log:
                print(os.getpid(), file=log)
        if t.has("dies") and not os.path.exists(t.dies):
            if t.dies:
                Path(t.dies).touch()
            os._exit(9)
        return {"N": 1 - t.v, "V": t.v * SCALE + BONUS}
""",
    "tag_weights.py": "SCALE = 1.25\n",
    "lists/bonus.txt": "0.125\n",
    "learn.lbj": """\
discrete Truth(Record t) <- { return t.gold; }
discrete% Hints(Record t) <- { sense "form" : t.form; sense "high" : t.v > 0.5; }

discrete Guess(Record t) <-
learn Truth using Hints
  from new JsonLines("tokens.jsonl") {{1, 3}} rounds
  with new SparseNetworkLearner(new SparseAveragedPerceptron({{0.1, 1.0}}))
  cval 3 "random"
  progressOutput 1000
end

discrete Stacked(Record t) <-
learn Truth using Guess, Hints
  from new JsonLines("tokens.jsonl") {{1, 2}} rounds
  testFrom new JsonLines("tokens.jsonl")
  preExtract false
end

inference Learned head Record sentence {
  subjectto { atmost 1 of (Record t in sentence.tokens) Stacked(t) :: "V"; }
  predict Stacked on sentence.tokens;
  testFrom new JsonLines("heads.jsonl")
}
""",
}
MOMENT = 0.6
"""A first head that takes this long makes local workers start."""


def sentences(count, **fields):
    rng = random.Random(count)

    def token():
        v = rng.random()
        gold = "V" if v + rng.gauss(0, 0.2) > 0.6 else "N"
        return {"form": f"w{rng.randrange(30)}", "gold": gold, "v": v, **fields}

    heads = [{"tokens": [token() for _ in range(rng.randint(1, 6))]} for _ in range(count)]
    heads[0]["tokens"][0]["pause"] = MOMENT
    return heads


def write_heads(folder, count, heads=None):
    heads = heads or sentences(count)
    (folder / "heads.jsonl").write_text(as_lines(heads))
    (folder / "tokens.jsonl").write_text(as_lines(t for each in heads for t in each["tokens"]))


def write_awkward_heads(folder):
    """With heads that print, are infeasible, fail, and are no JSON."""
    heads = sentences(300, log=str(folder / "pids"))
    for at in range(5, 300, 40):
        heads[at]["note"] = f"note {at}"
        heads[at + 1]["tokens"] = []
        del heads[at + 2]["tokens"][0]["v"]
    heads[250]["rare"] = True
    (folder / "heads.jsonl").write_text(as_lines(heads[:200]) + "{oops\n\n" + as_lines(heads[200:]))


def as_lines(rows):
    return "".join(json.dumps(each) + "\n" for each in rows)


def command(*arguments, **options):
    """The exit status and both streams, without the times."""
    done = subprocess.run([LBJ, *arguments], capture_output=True, text=True, timeout=200, **options)
    return done.returncode, *(re.sub(r"in [\d.]+ s", "", x) for x in (done.stdout, done.stderr))


def pids(folder):
    """Of the processes that have scored a token since the last call."""
    found = set(map(int, (folder / "pids").read_text().split()))
    (folder / "pids").unlink()
    return found


def models(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
