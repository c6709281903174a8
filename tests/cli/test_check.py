import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.cli.command import lbj

UNKNOWN = 'discrete F(Record r) <- {\n\treturn "😋\x1b" + nope;\n}\n'


def test_a_clean_program():
    result = lbj("check", "tag.lbj")
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr == "Checked 1 file: no problems.\n"


def test_carets_stand_under_the_name_after_a_tab_an_emoji_and_an_escape(project):
    project({"bad.lbj": UNKNOWN})
    result = lbj("check", "bad.lbj")
    heading, *excerpt = result.stdout.splitlines()
    assert result.exit_code == 1
    assert heading.startswith("bad.lbj:2:16: error: ") and heading.endswith("[unknown-name]")
    assert excerpt[:2] == [
        '  2 |     return "😋\\x1b" + nope;',
        "    |                       ^^^^",
    ]


def test_json_covers_a_folder_once_and_goes_past_an_unreadable_file(project):
    project({"src/a/bad.lbj": UNKNOWN, "src/.hidden/bad.lbj": "?"})
    result = lbj("check", "absent.lbj", "src", "src/a/bad.lbj", "--format", "json")
    absent, bad = json.loads(result.stdout)
    assert result.exit_code == 1
    assert (absent["file"], absent["code"]) == ("absent.lbj", "unreadable-file")
    assert "nope" in bad.pop("message") and bad.pop("file").endswith("bad.lbj")
    assert bad == {"line": 2, "column": 16, "severity": "error", "code": "unknown-name"}


def test_a_warning_does_not_fail_the_check(project):
    project({"warned.lbj": "import no.such.Thing;\ndiscrete F(Thing t) <- { return t.x; }\n"})
    result = lbj("check", "warned.lbj")
    assert (result.exit_code, result.stderr) == (0, "Checked 1 file: 1 warning.\n")


def test_a_folder_without_programs_is_not_called_clean(project):
    project({"empty/notes.txt": ""})
    result = lbj("check", "empty")
    assert result.exit_code == 1 and "holds no .lbj file" in result.stdout


@pytest.mark.parametrize("command", ["check", "explain"])
def test_reading_the_source_loads_no_solver(command):
    script = (
        "import atexit, sys\nfrom lbj_lang.cli.main import main\n"
        "atexit.register(lambda: print({'numpy', 'pulp', 'highspy', 'rich'} & set(sys.modules)))\n"
        "main()"
    )
    output = subprocess.check_output([sys.executable, "-c", script, command, "tag.lbj"])
    assert output.splitlines()[-1] == b"set()"


def test_version():
    assert version("lbj-lang") in lbj("--version").stdout
