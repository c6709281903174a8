"""What only a real process shows: pipes, signals and terminals."""

import json
import os
import random
import signal
import sys
import time
from contextlib import suppress

import pytest

from tests.cli.command import CHANGED, UNCHANGED, started

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")

# A market split problem, which keeps the solver busy for hours.
HARD = """\
discrete{false, true} Take(Record item) <- scores { return Map.of(false, 0, true, 1); }

inference Split head Record market {
  subjectto {
    for (int i = 0; i < market.goals.size(); i++) {
      atmost market.goals.get(i) of (Record x in market.items)
        weight x.sizes.get(i) : Take(x) :: true;
      atleast market.goals.get(i) of (Record x in market.items)
        weight x.sizes.get(i) : Take(x) :: true;
    }
    System.err.println("stated");
  }
  testFrom new Json("market.json")
}
"""


def test_results_stream_and_a_closed_pipe_is_quiet():
    with started("run", "tag.lbj", "--format", "jsonl", "--data", "-") as process:
        process.stdin.write(CHANGED.encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["status"] == "optimal"
        process.stdout.close()
        process.stdin.write(CHANGED.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_ctrl_c_stops_the_solver_and_leaves_no_file(project):
    rng = random.Random(0)
    items = [{"sizes": [rng.randrange(100) for _ in range(6)]} for _ in range(50)]
    goals = [sum(each["sizes"][at] for each in items) // 2 for at in range(6)]
    folder = project(
        {"hard.lbj": HARD, "market.json": json.dumps({"items": items, "goals": goals})}
    )
    before = set(folder.iterdir())
    with started("run", "hard.lbj", "--output", "out.txt") as process:
        try:
            assert process.stderr.readline() == b"stated\n"
            time.sleep(0.7)
            process.send_signal(signal.SIGINT)
            assert (process.wait(5), process.stderr.read()) == (130, b"")
        finally:
            process.kill()
    assert set(folder.iterdir()) == before


def test_progress_goes_to_a_terminal_and_results_do_not(project, monkeypatch):
    project({"heads.jsonl": UNCHANGED * 100})
    monkeypatch.setenv("TERM", "xterm")
    screen, terminal = os.openpty()
    with started("run", "tag.lbj", stderr=terminal) as process, os.fdopen(screen, "rb", 0) as shown:
        os.close(terminal)
        drawn = b""
        with suppress(OSError):  # how Linux ends a terminal
            while chunk := shown.read(4096):
                drawn += chunk
        results = process.stdout.read()
    assert b"Joint: " in drawn and b"0:00:" in drawn
    assert results.startswith(b"Joint: 100 heads") and b"\x1b" not in results


def test_a_terminal_without_unicode_gets_escapes(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with started("explain", "tag.lbj") as process:
        output, errors = process.communicate()
    assert (process.returncode, errors) == (0, b"") and b"\\u2264 1" in output
