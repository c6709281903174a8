import os
import signal
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared():
    """The folder of public corpora and workloads."""
    if "LBJ_DATA" not in os.environ:
        pytest.skip("LBJ_DATA does not name the folder of corpora and workloads")
    return Path(os.environ["LBJ_DATA"])


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into a fresh project, and afterwards forgets the modules imported from it."""
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "pyproject.toml").touch()

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    before = set(sys.modules)
    yield write
    for name in set(sys.modules) - before:
        module = vars(sys.modules[name])
        if str(tmp_path) in str(module.get("__file__") or module.get("__path__")):
            del sys.modules[name]


@pytest.fixture(scope="session", autouse=True)
def children_hear_interrupts():
    """A shell's background job ignores Ctrl-C, and would pass that on to the tested commands."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)
