"""How the extension finds its server, and what it says when there is none."""

import json
import os
import re
import signal
import sys
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.editors.programs import AWKWARD, copy_example
from tests.editors.workbench import chromium, workbench

WORKING = Path(sys.executable).parent


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def program(tmp_path):
    return copy_example(tmp_path / AWKWARD)


def recording_python(path, record):
    """A working Python that appends its process number to a file each time that it starts."""
    path.parent.mkdir(parents=True)
    path.write_text(f"#!/bin/sh\necho $$ >> '{record}'\nexec '{sys.executable}' \"$@\"\n")
    path.chmod(0o755)
    return path


def test_no_python_then_no_server_then_its_own(browser, program, tmp_path):
    bare = tmp_path / "bare"
    with workbench(browser, tmp_path / "home", program, path=[bare / "bin"]) as code:
        expect(code.notification("needs Python 3.11 or later")).to_contain_text("Install Python")
        expect(code.status).to_contain_text("no server")
        venv.create(bare, symlinks=True)
        code.answer("needs Python", "Restart Server")
        code.answer("has LBJ", "Install")
        code.wait_for_server(seconds=240)
        code.lens("Run").click()
        expect(code.report).to_contain_text("Finished after")


def mock_python_extension(home, python):
    folder = home / "extensions/ms-python.python-1.0.0"
    folder.mkdir(parents=True)
    manifest = {"publisher": "ms-python", "name": "python", "version": "1.0.0", "main": "main.js"}
    manifest |= {"engines": {"vscode": "^1.91.0"}, "activationEvents": []}
    (folder / "package.json").write_text(json.dumps(manifest))
    (folder / "main.js").write_text(
        "exports.activate = () => ({ environments: {"
        f"  getActiveEnvironmentPath: () => ({{ path: {json.dumps(str(python))} }}),"
        "  resolveEnvironment: async (fsPath) => ({ executable: { uri: { fsPath } } }),"
        "  onDidChangeActiveEnvironmentPath() {},"
        "} });"
    )


def test_the_order_of_the_search_and_each_way_to_fail(browser, program, tmp_path):
    record, home = tmp_path / "started", tmp_path / "home"
    selected = recording_python(tmp_path / "selected/python", record)
    local = recording_python(program.parent / ".venv/bin/python", record)
    mock_python_extension(home, selected)
    with workbench(browser, home, program, path=[WORKING]) as code:
        toasts = code.page.locator(".notification-toast")
        code.wait_for_server()
        expect(code.status).to_have_attribute("aria-label", re.compile("selected/python"))

        selected.unlink()
        os.kill(int(record.read_text().split()[-1]), signal.SIGKILL)
        expect(code.status).to_contain_text("no server")
        expect(toasts).to_have_count(1)
        code.answer("stopped unexpectedly", "Restart Server")
        code.wait_for_server()
        expect(code.status).to_have_attribute("aria-label", re.compile("100%/.venv/bin/python"))
        expect(code.lens("Run")).to_be_visible()

        (tmp_path / "pygls.py").write_text("raise ImportError('pygls is damaged')")
        local.write_text(local.read_text().replace("exec", f"PYTHONPATH='{tmp_path}' exec"))
        code.command("LBJ: Restart Server")
        expect(code.status).to_contain_text("no server")
        expect(toasts).to_have_count(1)
        code.answer("stopped as it started", "Show Log")
        expect(code.page.locator(".part.panel")).to_contain_text("pygls is damaged")

        (home / "data/Machine/settings.json").write_text('{"lbj.python": "absent/python"}')
        expect(code.notification("absent/python")).to_contain_text("Correct the setting")


def test_nothing_of_an_untrusted_workspace_runs(browser, program, tmp_path, monkeypatch):
    record, folder = tmp_path / "started", program.parent
    inside = recording_python(folder / ".venv/bin/python", record)
    outside = recording_python(tmp_path / "outside/python", record)
    (folder / ".vscode").mkdir()
    (folder / ".vscode/settings.json").write_text(f'{{"lbj.python": "{outside}"}}')
    for name in ("sitecustomize", "lbj_lsp", "pygls"):
        (folder / f"{name}.py").write_text(f"open({str(record)!r}, 'a')")
    monkeypatch.setenv("PYTHONPATH", str(folder))
    path = [inside.parent, WORKING]
    with workbench(browser, tmp_path / "home", program, path=path, is_trusted=False) as code:
        code.wait_for_server()
        code.lens("Show inequalities").first.click()
        expect(code.report).to_contain_text("x[Relation(r) = ")
        code.lens("Run").click()
        expect(code.notification("Trust the workspace first")).to_be_visible()
        assert not record.exists()
