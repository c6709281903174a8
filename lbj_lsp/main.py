"""The `lbj-lsp` command."""

import argparse
import gc
import os
import signal
import sys
from typing import BinaryIO

from lbj_lsp.features import FEATURES
from lbj_lsp.server import Server


def main() -> None:
    parser = argparse.ArgumentParser(prog="lbj-lsp", description="The language server for LBJ.")
    parser.add_argument("--stdio", action="store_true", help="speak over stdio, as it always does")
    parser.parse_args()
    # The server has nothing to save, so it may end at once, where Python would print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    output = _private_output()
    server = Server()
    for feature in FEATURES:
        feature.register(server)
    gc.freeze()  # a collection that walked the protocol's classes would delay a keystroke
    gc.set_threshold(20_000, 2, 20)  # so would frequent ones, which walk every tree and its facts
    server.start_io(stdout=output)


def _private_output() -> BinaryIO:
    """Standard output, for the protocol alone. A stray print then goes to standard error."""
    private = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return private
