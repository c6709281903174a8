"""Runs code-server with the packed extension, and drives it from a browser as a user would."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

from tests.editors.programs import ROOT

expect.set_options(timeout=45_000)

_BROWSER_FLAGS = "gpu quic background-networking component-update sync"
_SERVER_FLAGS = "telemetry update-check proxy getting-started-override"
_QUIET = {
    "workbench.startupEditor": "none",
    "workbench.tips.enabled": False,
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.welcomePage.walkthroughs.openOnInstall": False,
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "files.autoSave": "off",
    "editor.cursorBlinking": "solid",
    "workbench.reduceMotion": "on",
    "security.workspace.trust.startupPrompt": "never",
}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = [f"--disable-{each}" for each in _BROWSER_FLAGS.split()]
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@contextmanager
def workbench(browser, home, file, *, path, settings=(), is_trusted=True):
    """A fresh installation that has `file` open, and finds programs only in `path`."""
    (home / "data/User").mkdir(parents=True)
    (home / "data/User/settings.json").write_text(json.dumps(_QUIET | dict(settings)))
    with _code_server(home, path, is_trusted) as host, browser.new_context() as context:
        page = context.new_page()
        page.set_viewport_size({"width": 1400, "height": 900})
        payload = json.dumps([["openFile", f"vscode-remote://{host}{quote(str(file))}"]])
        page.goto(f"http://{host}/?folder={quote(str(file.parent))}&payload={quote(payload)}")
        try:
            yield Workbench(page)
        finally:
            page.screenshot(path=home / "last.png")


@contextmanager
def _code_server(home, path, is_trusted):
    # Not its launcher, which needs the system's PATH and so would reveal the system's Python.
    prefix = Path(shutil.which("code-server")).parents[1]
    command = [prefix / "bin/node", next(prefix.glob("*/code-server/out/node/entry.js"))]
    command += ["--user-data-dir", home / "data", "--extensions-dir", home / "extensions"]
    command += ["--config", home / "config.yaml"]
    environment = os.environ | {
        "PATH": os.pathsep.join(map(str, path)),
        "EXTENSIONS_GALLERY": "{}",
        "XDG_DATA_HOME": str(home),
        "VSCODE_CLI": "1",  # else it takes the PATH of a login shell
    }
    package = ROOT / "vscode-extension/lbj.vsix"
    subprocess.run([*command, "--install-extension", package], env=environment, check=True)
    command += ["--bind-addr", "127.0.0.1:0", "--auth", "none"]
    command += [f"--disable-{each}" for each in _SERVER_FLAGS.split()]
    command += ["--disable-workspace-trust"] * is_trusted
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, env=environment, stdout=output, stderr=output, start_new_session=True
        )
    try:
        yield eventually(lambda: re.search(r"listening on http://(\S+)/", log.read_text()))[1]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def eventually(condition):
    deadline = time.monotonic() + 45
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


class Workbench:
    def __init__(self, page):
        self.page = page
        self.status = page.locator('[id="lbj-lang.lbj.lbj"]')
        self.editor = page.locator(".editor-group-container").first
        self.report = page.locator(".editor-group-container").nth(1).locator(".view-lines")
        self.hover = page.locator(".monaco-hover:visible")
        self.errors = self.editor.locator(".squiggly-error")

    def wait_for_server(self, seconds=45):
        expect(self.status.locator(".codicon-check")).to_be_visible(timeout=seconds * 1000)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, text):
        self.page.keyboard.type(text)

    def pick(self, text, entry):
        self.press("F1")
        self.page.locator(".quick-input-box input").fill(text)
        focused = self.page.locator(".quick-input-list .monaco-list-row.focused")
        expect(focused).to_contain_text(entry)
        self.press("Enter")

    def command(self, title):
        self.pick(f">{title}", title)

    def open(self, name):
        self.pick(name, name)
        expect(self.editor.locator(".tab.active")).to_contain_text(name)

    def go(self, line, column):
        self.press("Control+1")
        self.pick(f":{line}:{column}", str(line))
        self.expect_cursor(line, column)

    def expect_cursor(self, line, column):
        place = self.page.locator('[id="status.editor.selection"]')
        expect(place).to_contain_text(re.compile(rf"Ln {line}, Col {column}\b"))

    def lens(self, title):
        """A lens that the editor remembers from before is no button until the server answers."""
        lenses = self.editor.locator(".codelens-decoration")
        return lenses.get_by_role("button", name=title, exact=True)

    def notification(self, text):
        return self.page.locator(".notification-toast").filter(has_text=text)

    def answer(self, text, button):
        self.notification(text).get_by_role("button", name=button, exact=True).click()
