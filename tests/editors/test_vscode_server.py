"""How the extension finds its server, and what it says when there is none."""

import os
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


def test_the_workspaces_environment_a_crash_and_a_wrong_setting(browser, program, tmp_path):
    record = tmp_path / "started"
    recording_python(program.parent / ".venv/bin/python", record)
    with workbench(browser, tmp_path / "home", program, path=[WORKING]) as code:
        code.wait_for_server()
        os.kill(int(record.read_text().split()[-1]), signal.SIGKILL)
        expect(code.status).to_contain_text("no server")
        expect(code.page.locator(".notification-toast")).to_have_count(1)
        code.answer("stopped unexpectedly", "Restart Server")
        code.wait_for_server()
        expect(code.lens("Run")).to_be_visible()

        (tmp_path / "home/data/Machine/settings.json").write_text('{"lbj.python": "absent/python"}')
        expect(code.notification("absent/python")).to_contain_text("Correct the setting")


def test_a_server_that_cannot_start(browser, program, tmp_path, monkeypatch):
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged/pygls.py").write_text("raise ImportError('pygls is damaged')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "damaged"))
    with workbench(browser, tmp_path / "home", program, path=[WORKING]) as code:
        expect(code.status).to_contain_text("no server")
        expect(code.page.locator(".notification-toast")).to_have_count(1)
        code.answer("stopped as it started", "Show Log")
        expect(code.page.locator(".part.panel")).to_contain_text("pygls is damaged")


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
