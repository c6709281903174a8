"""Trains and runs the reference tagger beside scikit-learn: `python -m benchmarks.tagger`."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import race, shared_folder, verdict

TAG = """
import time, lbj_lang
from tokens import Reader
tagger = lbj_lang.load("pos.lbj").Tagger
tagger(next(iter(Reader("test.txt"))))
start = time.perf_counter()
right = [tagger(word) == word.tag for word in Reader("test.txt")]
rate = len(right) / (time.perf_counter() - start)
print(f"accuracy {sum(right) / len(right):.5f}, {rate:.0f} words/s")
"""


def compare(folder):
    shared = shared_folder()
    for file in (*shared.glob("reference/tagger/*.*"), *shared.glob("data/conll2000/*.txt")):
        shutil.copyfile(file, folder / file.name)

    def run(*command):
        return subprocess.run(
            command, cwd=folder, capture_output=True, text=True, check=True
        ).stdout

    def tagging(*arguments):
        found = (
            re.search(r"accuracy (\S+), (\d+)", run(sys.executable, *arguments)) for _ in range(3)
        )
        return max((int(each[2]), float(each[1])) for each in found)

    lbj = Path(sys.executable).with_name("lbj")
    rivals = {
        "lbj": lambda: run(lbj, "train", "pos.lbj", "--force"),
        "peer": lambda: run(sys.executable, "sklearn_peer.py"),
    }
    seconds, _ = race(rivals, repeats=3)
    ratio = verdict(seconds["peer"] / seconds["lbj"], 2)
    print(f"training  lbj {seconds['lbj']:.2f} s, scikit-learn {seconds['peer']:.2f} s {ratio}")
    (ours, accuracy), (theirs, _) = tagging("-c", TAG), tagging("sklearn_peer.py", "test")
    assert abs(accuracy - 0.96796) <= 0.001, "the accuracy differs from the original's"
    print(f"tagging   lbj {ours:,} words/s, scikit-learn {theirs:,} {verdict(ours / theirs, 2)}")
    print(f"accuracy  {accuracy:.3%}")
    return {
        "training: scikit-learn": (seconds["peer"] / seconds["lbj"], 2),
        "tagging: scikit-learn": (ours / theirs, 2),
    }


def main():
    with tempfile.TemporaryDirectory() as name:
        return compare(Path(name))


if __name__ == "__main__":
    main()
