"""Each feature at one size and at ten times that: `python -m benchmarks.features`.

There is no peer here. The target is that ten times the input takes at most 15 times as long.
"""

import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import lbj_lang
from benchmarks.shapes import SHAPES
from benchmarks.timing import race
from tests.learning.programs import FEATURES, json_lines, rows

CEILING = 15
LEARNERS = {
    **dict.fromkeys(
        [
            "SparsePerceptron",
            "SparseAveragedPerceptron",
            "SparseWinnow",
            "PassiveAggressive",
            "BinaryMIRA",
            "SparseConfidenceWeighted",
            "AdaBoost",
        ],
        ("discrete", "Binary"),
    ),
    **dict.fromkeys(
        ["SparseNetworkLearner", "SparseMIRA", "NaiveBayes", "SupportVectorMachine", "MuxLearner"],
        ("discrete", "Kind"),
    ),
    "MultiLabelLearner": ("discrete%", "Kind"),
    **dict.fromkeys(("StochasticGradientDescent", "AdaGrad"), ("real", "Sign")),
}


def written(folder, name, text):
    (folder / name).write_text(text)
    return folder / name


def command(*arguments):
    lbj = [sys.executable, "-m", "lbj_lang", *arguments]
    return partial(subprocess.run, lbj, capture_output=True, check=True)


def readers(folder, scale):
    count = 10_000 * scale
    sources = {
        "JsonLines": lbj_lang.JsonLines(written(folder, "a.jsonl", json_lines(rows(count)))),
        "Conll": lbj_lang.Conll(
            written(folder, "a.txt", ("w T\n" * 10 + "\n") * (count // 10)), "form", "tag"
        ),
        "Csv": lbj_lang.Csv(
            written(folder, "a.csv", "id,p\n" + "".join(f"{n % 999},0.5\n" for n in range(count)))
        ),
    }
    sources["Csv, grouped"] = sources["Csv"].groupBy("id")
    return {
        f"read {name}": lambda each=each: sum(1 for _ in each) for name, each in sources.items()
    }


def learners(folder, scale):
    examples = [
        {**row, "words": [*row["words"], f"w{n}"]} for n, row in enumerate(rows(2000 * scale))
    ]
    written(folder, "train.jsonl", json_lines(examples))
    jobs = {}
    for name, (result, gold) in LEARNERS.items():
        source = f"""{FEATURES} {result} L(Record r) <-
        learn {gold} using Words, Size from new JsonLines("train.jsonl") with new {name}() end"""
        path = written(
            folder / "..",
            f"{folder.name}_{name}.lbj",
            source.replace("train.jsonl", f"{folder.name}/train.jsonl"),
        )
        jobs[f"train {name}"] = partial(lbj_lang.load, path, train="force")
    path = folder.with_name(f"{folder.name}_SparseNetworkLearner.lbj")
    program = lbj_lang.load(path, train=True)
    return jobs | {
        "extract features": lambda: sum(map(len, map(program.Words, examples))),
        "score": lambda: list(map(program.L.scores, examples)),
        "load a model": lambda: lbj_lang.load(path).L(examples[0]),
        "lbj train": command("train", path, "--force"),
    }


def inferences(folder, scale):
    shape, rng = SHAPES["counting"], random.Random(0)
    heads = written(
        folder, "heads.jsonl", json_lines(shape.head(rng, 3) for _ in range(300 * scale))
    )
    run = partial(command, "run", written(folder, "p.lbj", shape.program), "--data", heads)
    chain = lbj_lang.loads(
        """discrete F(Long n) <- scores { return Map.of("a", n % 3, "b", 1.5); }
        inference Joint head Long size { subjectto {
          for (long n = 0; n < size; n++) F(n) !: F(n + 1);
          F(size / 2) !: F(size / 2 + 2);
        } }"""
    ).Joint
    return {
        "lbj run": run(),
        "lbj run --format jsonl": run("--format", "jsonl"),
        "lbj run --top 3": run("--top", "3"),
        "lbj run --report": run("--report", folder / "report.html"),
        "a minimal conflict": lambda: next(chain.solve_all([500 * scale])).conflict[2],
    }


def front_end(folder, scale):
    unit = (Path(__file__).parents[1] / "examples/entities_and_relations/joint.lbj").read_text()
    names = ("Entity", "Relation", "Gold", "Signature", "Joint")
    copies = []
    for copy in range(20 * scale):
        text = unit
        for name in names:
            text = text.replace(name, f"{name}{copy}")
        copies.append(text)
    path = written(folder, "long.lbj", "\n".join(copies))
    return {
        "load a program": partial(lbj_lang.load, path),
        "lbj check": command("check", path),
        "lbj fmt": command("fmt", path),
        "lbj explain": command("explain", path),
    }


def main():
    for group in (readers, learners, inferences, front_end):
        with tempfile.TemporaryDirectory() as scratch:
            folders = [Path(scratch, name) for name in ("small", "large")]
            for each in folders:
                each.mkdir()
            small, large = group(folders[0], 1), group(folders[1], 10)
            for name in small:
                small[name]()
                seconds, _ = race({"small": small[name], "large": large[name]}, repeats=1)
                growth = seconds["large"] / seconds["small"]
                times = "".join(f"{each * 1000:9.0f} ms" for each in seconds.values())
                print(
                    f"{name:32}{times} {growth:5.1f}x{'' if growth <= CEILING else ' MISSED'}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
