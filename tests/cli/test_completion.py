"""Completion in a real Bash, set up by the line that the manual gives."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "command.md"
PRESS_TAB = """
((BASH_VERSINFO[0] >= 5)) || exit 77
compopt() { echo "the shell's own $2"; }
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
[[ $(complete -p lbj) =~ -F\\ ([^ ]+) ]] && "${BASH_REMATCH[1]}" lbj
echo "${COMPREPLY[@]}"
"""


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs Bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("lbj e", "explain"),
        ("lbj run tag.lbj --tr", "--translation"),
        ("lbj explain --format l", "latex lp"),
        ("lbj run ta", "the shell's own default"),
    ],
)
def test_tab(typed, offered, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    [setup] = re.findall(r"`([^`]*bash_source[^`]*)`", PAGE.read_text(encoding="utf-8"))
    ended = subprocess.run(
        ["bash", "-c", setup + PRESS_TAB, "bash", *typed.split()], capture_output=True, text=True
    )
    if ended.returncode == 77:
        pytest.skip("this Bash is too old")
    assert (ended.stdout.strip(), ended.stderr) == (offered, "")
