"""The grammar itself, and its cache."""

import logging
import os
import subprocess
import sys

import pytest

from lbj_lang.syntax.building.builders import Builders
from lbj_lang.syntax.grammar import compile_grammar

PARSE = """
from lbj_lang.syntax.parser import parse
print(parse("real F(T t) <- G").chunks[0][1].items[0].name.text)
"""


def test_the_only_conflict_is_the_dangling_else(caplog):
    with caplog.at_level(logging.DEBUG, logger="lark"):
        compile_grammar(debug=True)
    conflicts = [message for message in caplog.messages if "conflict" in message.lower()]
    assert conflicts == ["Shift/Reduce conflict for terminal ELSE: (resolving as shift)"]


def test_every_rule_that_builds_something_has_a_function():
    rules = [
        rule.alias or rule.origin.name
        for rule in compile_grammar().rules
        if rule.alias or not (rule.options.expand1 and len(rule.expansion) == 1)
    ]
    assert [name for name in rules if name[0] != "_" and not hasattr(Builders(), name)] == []


def parse_with_cache_in(folder):
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder)}
    done = subprocess.run(
        [sys.executable, "-c", PARSE], env=environment, capture_output=True, text=True, check=True
    )
    assert (done.stdout, done.stderr) == ("F\n", "")


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache by an XDG variable")
class TestCache:
    def test_it_is_reused_and_a_damaged_one_is_replaced(self, tmp_path):
        parse_with_cache_in(tmp_path)
        (file,) = (tmp_path / "lbj").iterdir()
        written = file.stat()
        parse_with_cache_in(tmp_path)
        assert file.stat().st_mtime_ns == written.st_mtime_ns
        file.write_bytes(file.read_bytes()[:1000])
        parse_with_cache_in(tmp_path)
        assert file.stat().st_size > 1000

    def test_a_folder_that_cannot_be_written_does_no_harm(self, tmp_path):
        (tmp_path / "file").touch()  # Unlike a read-only folder, this stops root too.
        parse_with_cache_in(tmp_path / "file")
