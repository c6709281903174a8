"""Workers against one process, and memory: `python -m benchmarks.parallel [PART...]`.

The parts are `command`, `python`, `training`, `memory` and `training_memory`.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

import lbj_lang
from benchmarks.timing import race, shared_folder, verdict

JOBS = int(os.environ.get("LBJ_JOBS", "2"))
TARGET = round(0.85 * JOBS, 2)
COPIES = {"entrel": 200, "bio": 120, "chunk": 80, "coref": 100}
"""Of each workload's heads, for a run of about half a minute."""
LBJ = [sys.executable, "-m", "lbj_lang"]

LEARNER = """
discrete Gold(Record r) <- { return r.label; }
discrete% Words(Record r) <- { senseall r.words; }
discrete Guess(Record r) <- learn Gold using Words from new JsonLines("train.jsonl")
"""
GROWING = LEARNER + "with new SparseNetworkLearner() end"
TUNING = (
    LEARNER + "{{5, 10, 20}} rounds cval 5 "
    "with new SparseNetworkLearner(new SparseAveragedPerceptron({{0.05, 0.1, 0.5, 1.0}})) end"
)
SMALL = """
discrete Tag(Record t) <- scores { return t.scores; }
inference Joint head Record s {
  subjectto { atmost 1 of (Record t in s.tokens) Tag(t) :: "V"; }
  predict Tag on s.tokens;
}
"""


def compare(name, run, detail=lambda: ""):
    seconds, answers = race({jobs: lambda jobs=jobs: run(jobs) for jobs in (1, JOBS)}, repeats=2)
    assert answers[1] == answers[JOBS], "the answers differ"
    ratio = verdict(seconds[1] / seconds[JOBS], TARGET)
    print(f"{name:20} {seconds[1]:6.1f} s, {JOBS} jobs {seconds[JOBS]:6.1f} s {ratio}{detail()}")


def workloads():
    folder = shared_folder() / "workloads"
    for name, copies in COPIES.items():
        yield name, folder / f"{name}.lbj", (folder / f"{name}.jsonl").read_text(), copies


def command(scratch):
    for name, program, text, copies in workloads():
        (scratch / "heads.jsonl").write_text(text * copies)
        arguments = [*LBJ, "run", program, "--data", scratch / "heads.jsonl", "--format", "jsonl"]

        def run(jobs, arguments=arguments):
            return subprocess.run([*arguments, f"-j{jobs}"], capture_output=True, check=True).stdout

        compare(f"lbj run {name}", run)


def python(_):
    for name, program, text, copies in workloads():
        inference, busy = lbj_lang.load(program).Joint, {}
        heads = [json.loads(line) for line in text.splitlines()] * copies

        def run(jobs, inference=inference, heads=heads, busy=busy):
            start = time.process_time()
            objectives = [each.objective for each in inference.solve_all(heads, jobs=jobs)]
            busy[jobs] = time.process_time() - start
            return objectives

        compare(
            f"solve_all {name}",
            run,
            lambda busy=busy: f"   the caller keeps {busy[JOBS] / busy[1]:.0%} of the work",
        )


def training(scratch):
    rng = random.Random(0)
    with (scratch / "train.jsonl").open("w") as file:
        for label in rng.choices(range(20), k=40_000):
            words = [f"w{int(rng.gauss(label * 100, 400))}" for _ in range(20)]
            print(json.dumps({"label": f"c{label}", "words": words}), file=file)
    (scratch / "tune.lbj").write_text(TUNING)

    def run(jobs):
        arguments = [*LBJ, "train", "tune.lbj", "--force", f"-j{jobs}"]
        subprocess.run(arguments, cwd=scratch, capture_output=True, check=True)
        return (scratch / "tune.models" / "Guess.lbjmodel").read_bytes()

    compare("lbj train, 60 fits", run)


def memory(scratch):
    rng = random.Random(0)
    (scratch / "small.lbj").write_text(SMALL)
    heads = (
        {"tokens": [{"scores": {"N": 0.8, "V": rng.random()}} for _ in range(4)]}
        for _ in range(1000)
    )
    thousand = "".join(json.dumps(each) + "\n" for each in heads)
    for count in (100_000, 1_000_000):
        with (scratch / "small.jsonl").open("w") as file:
            file.writelines([thousand] * (count // 1000))
        for jobs in (1, JOBS):
            options = "--data", "small.jsonl", "--format", "jsonl", f"-j{jobs}"
            own, worker = peak_megabytes([*LBJ, "run", "small.lbj", *options], scratch)
            workers = f", the largest worker {worker:.0f} MB" * (jobs > 1)
            print(f"{count:9,} heads, -j{jobs}: the command {own:.0f} MB{workers}")


def training_memory(scratch):
    (scratch / "grow.lbj").write_text(GROWING)
    for count in (250_000, 500_000, 1_000_000):
        with (scratch / "train.jsonl").open("w") as file:
            for first in range(0, count, 20):
                words = [f"w{each}" for each in range(first, first + 20)]
                print(json.dumps({"label": f"c{first % 3}", "words": words}), file=file)
        own, _ = peak_megabytes([*LBJ, "train", "grow.lbj", "--force"], scratch)
        print(f"{count:9,} features: {own:.0f} MB")


def peak_megabytes(arguments, folder):
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
    process, own, worker = psutil.Popen(arguments, cwd=folder, **quiet), 0, 0
    while process.poll() is None:
        try:
            own = max(own, process.memory_info().rss)
            worker = max([worker, *(each.memory_info().rss for each in process.children())])
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    assert process.returncode == 0
    return own / 1e6, worker / 1e6


PARTS = {each.__name__: each for each in (command, python, training, memory, training_memory)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](Path(scratch))
