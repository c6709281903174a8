"""A small, blocking LSP client with VS Code's capabilities. It adds little time of its own."""

import json
import subprocess
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import count

import psutil
from lsprotocol.converters import get_converter
from pytest_lsp import client_capabilities

CAPABILITIES = get_converter().unstructure(client_capabilities("visual-studio-code"))
INCREMENTAL = 2


class Client:
    def __init__(self, command, folder):
        self.samples = defaultdict(list)
        """Milliseconds by name: on the wall, and of the server's CPU."""
        self._ids = count(1)
        self._process = None
        folders = [{"uri": folder.as_uri(), "name": folder.name}]
        params = {"capabilities": CAPABILITIES, "rootUri": folder.as_uri()}
        with self.timing("start-up"):
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            answer = self.request("initialize", **params, processId=None, workspaceFolders=folders)
        self.abilities = answer["capabilities"]
        self._send(method="initialized", params={})

    @contextmanager
    def timing(self, name):
        wall, cpu = time.perf_counter(), self._cpu_seconds()
        yield
        spent = time.perf_counter() - wall, self._cpu_seconds() - cpu
        self.samples[name].append([1000 * each for each in spent])

    def open(self, path):
        """Returns once the diagnostics have come, as `edit` does."""
        self.uri, self.text = path.as_uri(), path.read_text(encoding="utf-8")
        item = {"uri": self.uri, "languageId": path.suffix[1:], "version": 0, "text": self.text}
        self._send(method="textDocument/didOpen", params={"textDocument": item})
        return self._diagnostics()

    def edit(self, start, end, text):
        """Sends as much of the text as the server asks for."""
        change = {"range": {"start": self.position(start), "end": self.position(end)}, "text": text}
        self.text = self.text[:start] + text + self.text[end:]
        if self.abilities["textDocumentSync"]["change"] != INCREMENTAL:
            change = {"text": self.text}
        document = {"uri": self.uri, "version": next(self._ids)}
        params = {"textDocument": document, "contentChanges": [change]}
        self._send(method="textDocument/didChange", params=params)
        return self._diagnostics()

    def position(self, offset):
        line_start = self.text.rfind("\n", 0, offset) + 1
        return {"line": self.text.count("\n", 0, offset), "character": offset - line_start}

    def request(self, method, **params):
        self._send(id=(id := next(self._ids)), method=method, params=params)
        answer = self._until(lambda each: each.get("id") == id and "method" not in each)
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def megabytes(self):
        return psutil.Process(self._process.pid).memory_info().rss / 1e6

    def close(self):
        self.request("shutdown")
        self._send(method="exit")
        self._process.communicate()

    def _diagnostics(self):
        found = self._until(lambda each: each.get("method") == "textDocument/publishDiagnostics")
        return found["params"]["diagnostics"]

    def _until(self, is_wanted):
        output = self._process.stdout
        while True:
            length = int(output.readline().split(b":")[1])
            while output.readline().strip():
                pass
            message = json.loads(output.read(length))
            if is_wanted(message):
                return message
            if "id" in message:
                is_setting = message["method"] == "workspace/configuration"
                self._send(id=message["id"], result=[None] if is_setting else None)

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _cpu_seconds(self):
        """Linux names another process's CPU clock in this way; psutil's steps are 10 ms."""
        return time.clock_gettime(~self._process.pid << 3 | 2) if self._process else 0
