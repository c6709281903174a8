"""Whole commands on a small program, beside importing PuLP: `python -m benchmarks.startup`."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import race

LBJ = Path(sys.executable).with_name("lbj")
PROGRAM = Path(__file__).parents[1] / "examples" / "entities_and_relations" / "joint.lbj"
COMMANDS = {
    "import pulp": [sys.executable, "-c", "import pulp"],
    "lbj check": [LBJ, "check", PROGRAM],
    "lbj run": [LBJ, "run", PROGRAM],
}
CEILINGS = {"lbj check": 1.5, "lbj run": 2.5}


def main():
    installed = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # an installed package has bytecode
    run = partial(subprocess.run, capture_output=True, check=True, env=installed)
    seconds, _ = race({name: partial(run, each) for name, each in COMMANDS.items()}, repeats=10)
    for name, ceiling in CEILINGS.items():
        ratio = seconds[name] / seconds["import pulp"]
        outcome = "met" if ratio <= ceiling else "MISSED"
        print(f"{name:10} {seconds[name]:.3f} s, {ratio:.2f}x `import pulp` ({outcome} {ceiling}x)")


if __name__ == "__main__":
    main()
