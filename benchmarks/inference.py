"""The four workloads, from parsed JSON to labels: `python -m benchmarks.inference [NAME...]`."""

import json
import math
import sys

import lbj_lang
from benchmarks import peers
from benchmarks.timing import race, shared_folder, verdict

TARGETS = {peers.plain_pulp: 8, peers.tuned_highs: 2}


def compare(name):
    folder = shared_folder() / "workloads"
    heads = [json.loads(line) for line in (folder / f"{name}.jsonl").read_text().splitlines()]
    inference, model = lbj_lang.load(folder / f"{name}.lbj").Joint, peers.WORKLOADS[name]

    def ours():
        solutions = (inference.solve(lbj_lang.Record(head)) for head in heads)
        return [each.objective for each in solutions if each.labels is not None]

    rivals = {peer: lambda peer=peer: [peer(*model(head)) for head in heads] for peer in TARGETS}
    seconds, optima = race({ours: ours, **rivals}, repeats=3)
    print(f"{name:7} {'lbj':12} {seconds[ours] / len(heads) * 1000:8.3f} ms a head")
    for peer, target in TARGETS.items():
        pairs = zip(optima[ours], optima[peer], strict=True)
        assert all(math.isclose(*pair, abs_tol=1e-6) for pair in pairs), "the optima differ"
        each, ratio = seconds[peer] / len(heads) * 1000, seconds[peer] / seconds[ours]
        print(f"{'':7} {peer.__name__:12} {each:8.3f} ms a head {verdict(ratio, target)}")


if __name__ == "__main__":
    for name in sys.argv[1:] or peers.WORKLOADS:
        compare(name)
