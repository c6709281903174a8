"""Times rivals side by side, and prints their ratios against a target."""

import os
import sys
import time
from pathlib import Path


def shared_folder():
    if "LBJ_DATA" not in os.environ:
        sys.exit("Set LBJ_DATA to the folder that holds workloads/, reference/ and data/.")
    return Path(os.environ["LBJ_DATA"])


def race(rivals, repeats):
    """Each rival's least time, and its last answer. They take turns, so that load hits all."""
    seconds, answers = dict.fromkeys(rivals, float("inf")), {}
    for _ in range(repeats):
        for name, run in rivals.items():
            start = time.perf_counter()
            answers[name] = run()
            seconds[name] = min(seconds[name], time.perf_counter() - start)
    return seconds, answers


def verdict(ratio, target):
    return f"{ratio:6.2f}x ({'met' if ratio >= target else 'MISSED'} {target}x)"
