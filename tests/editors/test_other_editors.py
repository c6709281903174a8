"""Each editor runs with the very configuration that docs/editors.md gives."""

import os
import subprocess
import sys
from pathlib import Path

import pexpect
import pyte
import pytest

from tests.editors.programs import AWKWARD, copy_example, documented
from tests.editors.workbench import eventually

HERE = Path(__file__).parent


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for kind in ("CACHE", "CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)
    return copy_example(tmp_path / AWKWARD)


def test_neovim(program):
    Path("init.lua").write_text(documented("lua"))
    command = ["nvim", "--headless", "-n", "-u", "init.lua", "-l", HERE / "neovim.lua", program]
    subprocess.run(command, check=True, timeout=90)


def test_emacs(program):
    Path("init.el").write_text(documented("elisp"))
    command = ["emacs", "--batch", "-Q", "-l", "./init.el", "-l", HERE / "emacs.el", program]
    subprocess.run(command, check=True, timeout=90)


def test_helix(program):
    Path("helix").mkdir()
    Path("helix/languages.toml").write_text(documented("toml"))
    program.write_text(program.read_text().replace("x.gold", "missing.gold"))
    screen = pyte.Screen(160, 50)
    stream = pyte.ByteStream(screen)

    def shows(text):
        helix.expect([pexpect.TIMEOUT], timeout=0.1)
        screen.reset()
        stream.feed(helix.before)
        return text in "\n".join(screen.display)

    with pexpect.spawn("hx", [program.name], cwd=program.parent, dimensions=(50, 160)) as helix:
        eventually(lambda: shows("● 1"))
        helix.send("9G k")
        eventually(lambda: shows("x[Relation(r) = "))
        helix.send(" a")
        eventually(lambda: shows("Show inequalities") and not shows("x[Relation(r) = "))
        helix.send("\r")
        eventually(lambda: shows("x[Relation(r) = "))
