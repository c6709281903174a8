"""`--jobs`, against the same command without it."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.cli.command import lbj, started
from tests.parallel.programs import (
    as_lines,
    command,
    models,
    pids,
    sentences,
    until,
    write_awkward_heads,
    write_heads,
)


@pytest.mark.parametrize(
    "options",
    [
        [],
        pytest.param(["--format", "jsonl", "--top", "2"], marks=pytest.mark.slow),
        pytest.param(["--format", "csv"], marks=pytest.mark.slow),
    ],
)
def test_results_faults_warnings_and_printing_are_those_of_one_process(folder, options):
    write_awkward_heads(folder)
    serial = command("run", "tag.lbj", *options, "--report", "serial.json")
    assert len(pids(folder)) == 1
    assert serial[0] == 1
    for expected in ('"Verb"', '"Noun"', "note 245", "infeasible", 'no key "v"'):
        assert expected in serial[1] + serial[2]
    assert command("run", "tag.lbj", *options, "--report", "jobs.json", "--jobs", "2") == serial
    assert len(pids(folder)) > 1
    assert (folder / "jobs.json").read_text() == (folder / "serial.json").read_text()


def test_a_short_run_starts_no_worker(folder):
    token = {"v": 0.25, "gold": "N", "log": str(folder / "pids")}
    (folder / "heads.jsonl").write_text(as_lines([{"tokens": [token]}] * 5))
    assert lbj("run", "tag.lbj", "--jobs", "2").exit_code == 0
    assert pids(folder) == {os.getpid()}


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--jobs", "0"], "--jobs"), (["--jobs", "2", "--cluster", "127.0.0.1:1"], "choose either")],
)
def test_mistaken_options(options, message):
    result = lbj("run", "tag.lbj", *options)
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_a_cluster_needs_the_extra(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "distributed", None)
        result = lbj("run", "tag.lbj", "--cluster", "127.0.0.1:1")
    assert (result.exit_code, "pip install '.[dask]'" in result.stderr) == (1, True)


@pytest.mark.slow
def test_workers_parse_sentences_of_columns_from_standard_input(project):
    source = """
    discrete Tag(Record t) <- scores { return Slow.scores(t.form); }
    inference Joint head Record s {
      subjectto { atmost 1 of (Record t in s.tokens) Tag(t) :: "V"; }
      testFrom new Conll("none", "form", "tag")
    }"""
    host = """import time
class Slow:
    @staticmethod
    def scores(form: str):
        time.sleep(0.005)
        return {"N": 2, "V": len(form)}"""
    project({"columns.lbj": source, "slow.py": host})
    text = ("-DOCSTART- x\n\n" + "time N\nflies V\n\n" * 40 + "one column too many\n\n") * 3
    arguments = "run", "columns.lbj", "--data", "-", "--format", "jsonl"
    serial = command(*arguments, input=text)
    assert len(serial[1].splitlines()) == 123
    assert command(*arguments, "--jobs", "2", input=text) == serial


@pytest.mark.slow
def test_a_worker_that_dies_once_loses_and_repeats_no_head(folder):
    heads = sentences(200)
    heads[150]["tokens"][0]["dies"] = str(folder / "has-died")
    write_heads(folder, 200, heads)
    survived = command("run", "tag.lbj", "--format", "jsonl", "--jobs", "2")
    assert (folder / "has-died").exists()
    assert survived == command("run", "tag.lbj", "--format", "jsonl")


@pytest.mark.slow
def test_a_head_that_always_kills_its_worker_is_named(folder):
    heads = sentences(8)
    heads[1]["tokens"][0]["dies"] = ""
    write_heads(folder, 8, heads)
    status, out, err = command("run", "tag.lbj", "--format", "jsonl", "--jobs", "2")
    assert (status, [json.loads(each)["head"] for each in out.splitlines()]) == (1, [0])
    assert "a worker died each time that it was given head 1\n" in err
    assert "Traceback" not in err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize("ending", ["interrupt", "kill", "closed pipe"])
def test_no_worker_outlives_the_command(folder, ending):
    write_heads(folder, 0, sentences(3000, pause=0.01, log=str(folder / "pids")))
    arguments = "run", "tag.lbj", "--format", "jsonl", "--jobs", "2"
    with started(*arguments, stdin=subprocess.DEVNULL, start_new_session=True) as process:
        for _ in range(20):
            process.stdout.readline()
        workers = [psutil.Process(each) for each in pids(folder) - {process.pid}]
        if ending == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
        elif ending == "kill":
            process.kill()
        else:
            process.stdout.close()
        assert process.wait(30) == {"interrupt": 130, "kill": -9, "closed pipe": 141}[ending]
        assert workers
        until(lambda: not any(x.is_running() and x.status() != "zombie" for x in workers))
        assert ending == "kill" or process.stderr.read() == b""


@pytest.mark.slow
def test_tuning_gives_the_same_tables_and_models(folder):
    serial = command("train", "learn.lbj", "--models", "serial")
    assert serial[0] == 0
    assert "trial 4/4, fold 3/3, round 3 of 3" in serial[2]
    assert command("train", "learn.lbj", "--models", "jobs", "--jobs", "2") == serial
    assert models(folder / "jobs") == models(folder / "serial")


@pytest.mark.slow
def test_groups_of_a_table(project):
    source = """
    discrete Tag(Record t) <- scores { return Map.of("N", 0.5, "V", Slow.kept(t.v * 1.0)); }
    inference Joint head Record s {
      subjectto { atmost 1 of (Record t in s.rows) Tag(t) :: "V"; }
      predict Tag on s.rows;
      testFrom new Csv("rows.csv").groupBy("group")
    }"""
    host = """import time
class Slow:
    @staticmethod
    def kept(v: float) -> float:
        time.sleep(0.005)
        return v"""
    rows = "".join(f"{n % 70},0.{n * 7 % 100}\n" for n in range(210))
    project({"table.lbj": source, "slow.py": host, "rows.csv": f"group,v\n{rows}69,high\n"})
    serial = command("run", "table.lbj", "--format", "csv")
    assert (len(serial[1].splitlines()), "must be a number" in serial[2]) == (212, True)
    assert command("run", "table.lbj", "--format", "csv", "--jobs", "2") == serial
