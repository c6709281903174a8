"""Parsed JSON to labels, beside hand-made models: `python -m benchmarks.inference [NAME...]`."""

import json
import math
import random
import sys

import lbj_lang
from benchmarks import peers
from benchmarks.shapes import SHAPES
from benchmarks.timing import race, shared_folder, verdict

USEFUL_SIGNAL = 4
"""The top label is then right for about 97% to 99% of the variables."""


def compare(name, inference, heads, model, targets):
    def ours():
        solutions = (inference.solve(lbj_lang.Record(head)) for head in heads)
        return [each.objective for each in solutions if each.labels]

    rivals = {peer: lambda peer=peer: [peer(*model(head)) for head in heads] for peer in targets}
    seconds, optima = race({ours: ours, **rivals}, repeats=3)
    line = f"{name:17} {seconds[ours] / len(heads) * 1000:8.3f} ms a head"
    for peer, target in targets.items():
        pairs = zip(optima[ours], optima[peer], strict=True)
        assert all(math.isclose(*pair, abs_tol=1e-6) for pair in pairs), "the optima differ"
        line += f"   {peer.__name__} {verdict(seconds[peer] / seconds[ours], target)}"
    print(line, flush=True)
    return {
        f"{name}: {peer.__name__}": (seconds[peer] / seconds[ours], target)
        for peer, target in targets.items()
    }


def workload(name):
    folder = shared_folder() / "workloads"
    heads = [json.loads(line) for line in (folder / f"{name}.jsonl").read_text().splitlines()]
    inference = lbj_lang.load(folder / f"{name}.lbj").Joint
    return compare(
        name, inference, heads, peers.WORKLOADS[name], {peers.plain_pulp: 8, peers.tuned_highs: 2}
    )


def shape(name):
    own, ratios = SHAPES[name], {}
    for suffix, signal, target in (("", USEFUL_SIGNAL, 8), (", noise", 0, 1)):
        rng = random.Random(0)
        heads = [own.head(rng, signal) for _ in range(own.count)]
        ratios |= compare(
            name + suffix,
            lbj_lang.loads(own.program).Joint,
            heads,
            own.model,
            {peers.plain_pulp: target},
        )
    return ratios


def main(names=()):
    ratios = {}
    for name in names or (*peers.WORKLOADS, *SHAPES):
        ratios |= (workload if name in peers.WORKLOADS else shape)(name)
    return ratios


if __name__ == "__main__":
    main(sys.argv[1:])
