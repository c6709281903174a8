"""On real scores, `lbj run` reaches the optimum of a hand-made model."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import peers


@pytest.mark.parametrize("name", peers.WORKLOADS)
def test_every_head_has_the_optimum_of_the_hand_made_model(name, shared):
    program = shared / "workloads" / f"{name}.lbj"
    command = [Path(sys.executable).with_name("lbj"), "run", program, "--format", "jsonl"]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    heads = map(json.loads, program.with_suffix(".jsonl").read_text().splitlines())
    for head, line in zip(heads, map(json.loads, output.splitlines()), strict=True):
        optimum = peers.tuned_highs(*peers.WORKLOADS[name](head))
        assert (line["status"], line["objective"]) == ("optimal", pytest.approx(optimum, abs=1e-6))
