"""The server as a process, driven over bare pipes by a client with no capabilities."""

import json
import re
import subprocess
import sys

import pytest

PROGRAM = """
import tokens.Token;
discrete Tag(Token t) <- scores { System.out.println("x"); return t.scores; }
constraint C(Token t) { Tag(t) :: "a" \\/ Model(t) :: "b"; }
"""
TOKENS = """
import pathlib, lbj_lang, numpy
pathlib.Path(__file__).with_name("ran").touch()
class Token:
    scores: dict[str, float]
class Model(lbj_lang.Classifier):
    def scores(self, x: Token): ...
"""
NOISY = """
import os, sys
from lbj_lang.analysis.workspace import Workspace
from lbj_lsp.main import main
check = Workspace.check
def noisy(*args):
    print("noise", flush=True)
    os.write(1, b"noise")
    return check(*args)
Workspace.check = noisy
main()
print(*sys.modules, file=sys.stderr)
"""
PLAIN = "from lbj_lsp.main import main; main()"


def framed(*messages):
    bodies = (json.dumps({"jsonrpc": "2.0", **each}).encode() for each in messages)
    return b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(each), each) for each in bodies)


def initialize(**options):
    params = {"capabilities": {}, "initializationOptions": options}
    return {"id": 0, "method": "initialize", "params": params}


def started(script, folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-P", "-c", script], cwd=folder, **pipes)


@pytest.fixture(scope="module")
def conversation(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "tokens.py").write_text(TOKENS)
    uri = (folder / "a.lbj").as_uri()
    document = {"uri": uri, "languageId": "lbj", "version": 1, "text": PROGRAM}
    where = {"textDocument": {"uri": uri}, "position": {"line": 3, "character": 11}}
    messages = framed(
        initialize(translation="paper"),
        {"method": "initialized", "params": {}},
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {"id": 1, "method": "textDocument/definition", "params": where},
        {"id": 2, "method": "textDocument/hover", "params": where},
    )
    with started(NOISY, folder) as process:
        output, errors = process.communicate(messages, timeout=30)
    assert process.returncode == 0
    return folder, output, errors.decode()


def test_no_workspace_code_runs_and_no_solver_loads(conversation):
    folder, _, errors = conversation
    modules = set(errors.replace("noise", " ").split())
    assert "lbj_lang.notation.documents" in modules
    assert not modules & {"tokens", "numpy", "pulp", "highspy", "lbj_lang.runtime"}
    assert [each.name for each in folder.iterdir()] == ["tokens.py"]


def test_a_stray_print_stays_out_of_the_protocol(conversation):
    _, output, errors = conversation
    assert b"noise" not in output and "noise" in errors


def test_plain_text_and_options_given_at_the_start(conversation):
    bodies = re.split(rb"Content-Length.*?\r\n\r\n", conversation[1], flags=re.DOTALL)[1:]
    _, published, _, hover = map(json.loads, bodies)
    assert published["params"]["diagnostics"] == []
    contents = hover["result"]["contents"]
    assert contents["kind"] == "plaintext"
    assert '\nx[Tag(t) = "a"] + x[Model(t) = "b"] ≥ 1   (disjunction)\n' in contents["value"]


def test_it_leaves_quietly_when_nobody_reads(tmp_path):
    with started(PLAIN, tmp_path) as process:
        process.stdout.close()
        process.stdin.write(framed(initialize()))
        process.stdin.flush()
        process.wait(timeout=30)
        assert process.stderr.read() == b""


COUNTING = """
import sys
from lbj_lang.analysis.workspace import Workspace
from lbj_lsp.main import main
set_text = Workspace.set_text
def counting(*args, **options):
    print(sys.getallocatedblocks(), file=sys.stderr)
    set_text(*args, **options)
Workspace.set_text = counting
main()
"""


def test_edits_leave_nothing_behind(tmp_path):
    uri, text = (tmp_path / "a.lbj").as_uri(), "discrete F#(Record r) <- { return G(r) + # }"
    opened = {"textDocument": {"uri": uri, "languageId": "lbj", "version": 0, "text": ""}}
    edits = [
        {
            "method": "textDocument/didChange",
            "params": {
                "textDocument": {"uri": uri, "version": number},
                "contentChanges": [{"text": text.replace("#", str(number))}],
            },
        }
        for number in range(1, 1001)
    ]
    messages = initialize(), {"method": "textDocument/didOpen", "params": opened}, *edits
    _, errors = started(COUNTING, tmp_path).communicate(framed(*messages), timeout=60)
    blocks = list(map(int, errors.split()))
    assert blocks[1000] - blocks[500] < 2000  # bounded caches are still filling


def test_a_refused_rename_is_an_answer_and_no_fault(tmp_path):
    uri = (tmp_path / "a.lbj").as_uri()
    document = {"uri": uri, "languageId": "lbj", "version": 1, "text": "real F(Record r) <- F"}
    where = {"textDocument": {"uri": uri}, "position": {"line": 0, "character": 8}}
    messages = framed(
        initialize(),
        {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        {"id": 1, "method": "textDocument/prepareRename", "params": where},
        {"id": 2, "method": "textDocument/rename", "params": {**where, "newName": "G"}},
    )
    with started(PLAIN, tmp_path) as process:
        output, errors = process.communicate(messages, timeout=30)
    assert output.count(b"-32803") == output.count(b"is defined in the library") == 2
    assert errors == b""
