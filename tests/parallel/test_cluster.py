"""`--cluster`, on a real scheduler and workers that the tests start on this machine."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

import lbj_lang
from tests.cli.command import started
from tests.parallel.programs import (
    command,
    models,
    pids,
    sentences,
    until,
    write_awkward_heads,
    write_heads,
)

pytestmark = pytest.mark.slow
pytest.importorskip("distributed")

IMPATIENT = {"env": os.environ | {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "2s"}}

# It lets a worker read nothing of the projects under test, as if it were on another machine.
NO_SHARED_DISK = """
import os, sys

def refuse(event, arguments):
    reads = event in ("open", "os.scandir", "os.listdir")
    if reads and isinstance(arguments[0], str | os.PathLike):
        path = os.fspath(arguments[0])
        if path.startswith({projects!r}) and not path.endswith("pids"):
            raise FileNotFoundError(path)

sys.addaudithook(refuse)
"""


class Cluster:
    def __init__(self, folder, exits):
        self._folder, self._exits = folder, exits
        (folder / "apart.py").write_text(NO_SHARED_DISK.format(projects=f"{folder.parent}/test_"))
        options = "--port", "0", "--dashboard-address", "127.0.0.1:0", "--scheduler-file", "at"
        self.scheduler = self._start("scheduler", *options)
        until(lambda: (folder / "at").exists() and (folder / "at").read_text().endswith("}"))
        self.address = json.loads((folder / "at").read_text())["address"]

    def add_worker(self):
        options = "--no-nanny", "--nthreads", "2", "--dashboard-address", "127.0.0.1:0"
        return self._start("worker", self.address, *options, "--preload", "apart.py")

    def wait_for(self, count):
        from distributed import Client

        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, 120)

    def _start(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"],
            cwd=self._folder,
            env=os.environ | {"TMPDIR": str(self._folder)},
            stderr=self._exits.enter_context((self._folder / "log").open("a")),
        )
        self._exits.enter_context(process)
        self._exits.callback(process.kill)
        return process


@contextmanager
def running(tmp_path_factory):
    with ExitStack() as exits:
        yield Cluster(tmp_path_factory.mktemp("cluster"), exits)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with running(tmp_path_factory) as cluster:
        cluster.pids = {cluster.add_worker().pid for _ in range(2)}
        cluster.wait_for(2)
        yield cluster


def test_the_output_is_the_same_and_each_run_brings_its_own_modules(cluster, folder):
    write_awkward_heads(folder)
    outputs = set()
    for scale in ("1.25", "0.5"):
        (folder / "tag_weights.py").write_text(f"SCALE = {scale}\n")
        serial = command("run", "tag.lbj", "--format", "jsonl")
        pids(folder)
        assert (
            command("run", "tag.lbj", "--format", "jsonl", "--cluster", cluster.address) == serial
        )
        assert pids(folder) <= cluster.pids
        outputs.add(serial)
    assert len(outputs) == 2


def test_tuning_and_the_models_that_heads_need(cluster, folder):
    serial = command("run", "learn.lbj", "--models", "serial")
    assert serial[0] == 0
    assert command("run", "learn.lbj", "--models", "far", "--cluster", cluster.address) == serial
    assert models(folder / "far") == models(folder / "serial")


def test_from_python_with_a_program_that_has_no_file(cluster):
    program = lbj_lang.loads("""
    import taggers.Tag;
    inference Joint head Record s {
      subjectto { atmost 1 of (Record t in s.tokens) Tag(t) :: "V"; }
    }""")
    heads = list(map(lbj_lang.Record, sentences(30)))
    far = [each.labels for each in program.Joint.solve_all(heads, cluster=cluster.address)]
    assert far == [each.labels for each in program.Joint.solve_all(heads)]
    assert not program.warnings()


def test_a_worker_that_cannot_load_the_program_says_why(cluster, folder):
    (folder / "tag_weights.py").write_text("SCALE = float(open('scale' + '.txt').read())\n")
    (folder / "scale.txt").write_text("1")
    status, _, err = command("run", "tag.lbj", "--cluster", cluster.address)
    assert (status, "a worker could not load the program" in err, "scale.txt" in err) == (1, 1, 1)


def test_a_worker_killed_midway_loses_and_repeats_no_head(cluster, folder):
    write_heads(folder, 0, sentences(400, pause=0.005, log=str(folder / "pids")))
    victim = cluster.add_worker()
    cluster.wait_for(3)
    with started("run", "tag.lbj", "--format", "jsonl", "--cluster", cluster.address) as process:
        until(lambda: (folder / "pids").exists() and victim.pid in pids(folder))
        assert process.poll() is None
        victim.kill()
        out = process.communicate()[0].decode()
    assert (process.returncode, out) == command("run", "tag.lbj", "--format", "jsonl")[:2]


def test_an_unreachable_scheduler():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        status, out, err = command("run", "tag.lbj", "--cluster", address, **IMPATIENT)
    assert (status, out, "Traceback" in err) == (1, "", False)
    assert f"error: cannot reach a Dask scheduler at {address}" in err


def test_a_scheduler_without_workers_and_one_that_dies(tmp_path_factory, folder):
    write_heads(folder, 0, sentences(2000, pause=0.01))
    with running(tmp_path_factory) as cluster:
        arguments = "run", "tag.lbj", "--format", "jsonl", "--cluster", cluster.address
        status, _, err = command(*arguments, **IMPATIENT)
        assert (status, "has had no worker for 2 s" in err) == (1, True)
        cluster.add_worker()
        cluster.wait_for(1)
        with started(*arguments, **IMPATIENT) as process:
            process.stdout.readline()
            cluster.scheduler.kill()
            err = process.communicate(timeout=100)[1].decode()
    assert (process.returncode, "error: lost the Dask scheduler" in err) == (1, True)
    assert "Traceback" not in err
