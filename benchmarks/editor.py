"""Times every feature of the language server, beside an empty pygls server and beside jedi's.

Needs Linux. Pass `--jedi PATH` for a jedi-language-server, which needs a venv of its own.
"""

import argparse
import math
import os
import random
import statistics
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from editing.client import Client
from editing.projects import LBJ, PYTHON, numbered, write_project

OURS = [sys.executable, "-m", "lbj_lsp"]
EMPTY = [sys.executable, str(Path(__file__).with_name("editing") / "empty_server.py")]
SIZES = {"small": (50, 1), "long": (5_000, 1), "wide": (100, 200)}
"""Lines in a file, and files."""
STARTS = 7
LEGEND = "ms: median CPU / 95th percentile CPU / 95th percentile wall"


def keystrokes(client, text, anchor):
    """Types a text after an anchor, giving each key and its offset; then removes it."""
    start = client.text.index(anchor) + len(anchor)
    for typed, key in enumerate(text):
        yield start + typed, key
    client.edit(start, start + len(text), "")


def time_typing(client, language, number):
    document = {"uri": client.uri}
    for place, (text, anchor) in language.typings.items():
        for offset, key in keystrokes(client, numbered(text, number), numbered(anchor, number)):
            with client.timing(f"keystroke {place}"):
                client.edit(offset, offset, key)
            position = client.position(offset + 1)
            for feature in "completion", "signatureHelp":
                if f"{feature}Provider" in client.abilities:
                    with client.timing(feature):
                        method = f"textDocument/{feature}"
                        client.request(method, textDocument=document, position=position)


def requests(client, offset):
    """Each feature's name, its capability, its method and its parameters."""
    document, position = {"textDocument": {"uri": client.uri}}, client.position(offset)
    point = {**document, "position": position}
    line = position["line"]
    last = min(line + 50, client.text.count("\n"))
    screen = {"start": {"line": line, "character": 0}, "end": {"line": last, "character": 0}}
    for name, params in {
        "hover": point,
        "definition": point,
        "typeDefinition": point,
        "documentHighlight": point,
        "references": {**point, "context": {"includeDeclaration": True}},
        "selectionRange": {**document, "positions": [position]},
        "codeAction": {**document, "range": screen, "context": {"diagnostics": []}},
        "inlayHint": {**document, "range": screen},
        "documentSymbol": document,
        "foldingRange": document,
        "codeLens": document,
    }.items():
        yield name, name, f"textDocument/{name}", params
    yield "callHierarchy", "callHierarchy", "textDocument/prepareCallHierarchy", point
    yield "semanticTokens", "semanticTokens", "textDocument/semanticTokens/full", document
    yield "workspaceSymbol", "workspaceSymbol", "workspace/symbol", {"query": "sparse1"}
    options = {**document, "options": {"tabSize": 2, "insertSpaces": True}}
    yield "formatting", "documentFormatting", "textDocument/formatting", options


def time_requests(client, language, number):
    """Each round follows an edit, so that no answer is left over from the round before."""
    for name in language.names:
        offset = client.text.index(numbered(name, number))
        client.edit(len(client.text), len(client.text), "\n")
        for feature, ability, method, params in requests(client, offset):
            if f"{ability}Provider" in client.abilities:
                with client.timing(feature):
                    answer = client.request(method, **params)
                    for item in answer or () if feature == "callHierarchy" else ():
                        client.request("callHierarchy/incomingCalls", item=item)
    if "renameProvider" in client.abilities:
        point = {"textDocument": {"uri": client.uri}, "position": client.position(offset)}
        with client.timing("rename"):
            assert client.request("textDocument/rename", **point, newName="renamed")


def measure(command, language, size, rounds, folder):
    path, numbers = write_project(folder, language, *SIZES[size])
    client = Client(command, folder)
    with client.timing("open"):
        problems = client.open(path)
    assert not problems, problems
    for number in random.Random(0).choices(numbers, k=rounds):
        time_typing(client, language, number)
        time_requests(client, language, number)
    megabytes = client.megabytes()
    client.close()
    return client.samples, megabytes


def cell(samples):
    if not samples:
        return "–"
    wall, cpu = (sorted(each) for each in zip(*samples, strict=True))
    high = math.ceil(0.95 * len(samples)) - 1
    return f"{statistics.median(cpu):.1f} / {cpu[high]:.1f} / {wall[high]:.0f}"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def report_features(servers, size, folder):
    print("\n{} lines × {} files; {}\n".format(*SIZES[size], LEGEND))
    found = {
        name: measure(command, language, size, rounds, folder / f"{size}-{name}")
        for name, (command, language, rounds) in servers.items()
    }
    row("", *found)
    row(*["---"] * (len(found) + 1))
    for feature in list(found["lbj-lsp"][0])[1:]:
        row(feature, *(cell(samples[feature]) for samples, _ in found.values()))
    row("memory, MB", *(f"{megabytes:.0f}" for _, megabytes in found.values()))


def report_start(servers, folder):
    times = {name: [] for name in servers}
    for _ in range(STARTS):
        for name, (command, *_) in servers.items():
            client = Client(command, folder)
            times[name] += client.samples["start-up"]
            client.close()
    print(f"\nStart-up; {LEGEND}")
    for name, samples in times.items():
        ratio = statistics.median(a[1] / b[1] for a, b in zip(samples, times["empty"], strict=True))
        print(f"{name}: {cell(samples)}, {ratio:.2f} times the empty server's CPU time")


def report_memory(edits, folder):
    path, numbers = write_project(folder / "memory", LBJ, *SIZES["long"])
    client = Client(OURS, path.parent)
    client.open(path)
    keys = (
        key
        for number in cycle(numbers)
        for text, anchor in LBJ.typings.values()
        for key in keystrokes(client, numbered(text, number), numbered(anchor, number))
    )
    print("\nMemory on 5,000 lines, with a completion after every tenth edit")
    for done, (offset, key) in enumerate(islice(keys, edits), 1):
        client.edit(offset, offset, key)
        if done % 10 == 0:
            point = {"textDocument": {"uri": client.uri}, "position": client.position(offset + 1)}
            client.request("textDocument/completion", **point)
        if done % (edits // 5) == 0:
            print(f"after {done} edits: {client.megabytes():.1f} MB", flush=True)
    client.close()


def main():
    parts = [*SIZES, "start", "memory"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--jedi", help="the path of jedi-language-server")
    parser.add_argument("--rounds", type=int, default=10, help="units to edit; jedi gets one")
    parser.add_argument("--edits", type=int, default=10_000)
    options = parser.parse_args()
    servers = {"lbj-lsp": (OURS, LBJ, options.rounds), "empty": (EMPTY, LBJ, options.rounds)}
    if options.jedi:
        servers["jedi"] = [options.jedi], PYTHON, 1
    with tempfile.TemporaryDirectory() as name:
        for part in options.only:
            if part == "start":
                report_start(servers, Path(name))
            elif part == "memory":
                report_memory(options.edits, Path(name))
            else:
                report_features(servers, part, Path(name))
            print(f"Load average: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
