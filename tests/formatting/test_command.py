"""`lbj fmt`."""

import os
from pathlib import Path

import pytest

from tests.cli.command import lbj

UNTIDY = "real F(T t)<-{\nreturn 1;\n}"
TIDY = "real F(T t) <- {\n  return 1;\n}\n"


@pytest.fixture(autouse=True)
def folder(project, monkeypatch):
    files = {"a/untidy.lbj": UNTIDY, "tidy.lbj": TIDY, ".hidden/b.lbj": UNTIDY, "notes.txt": UNTIDY}
    monkeypatch.chdir(project(files))


def test_only_files_that_change_are_rewritten():
    before = Path("tidy.lbj").stat()
    result = lbj("fmt", ".", "tidy.lbj")
    assert (result.exit_code, result.stdout.split()) == (0, [str(Path("a/untidy.lbj"))])
    assert result.stderr == "Reformatted 1 of 2 files.\n"
    assert [each.read_text() for each in Path("a").iterdir()] == [TIDY]
    assert Path(".hidden/b.lbj").read_text() == Path("notes.txt").read_text() == UNTIDY
    assert os.path.samestat(Path("tidy.lbj").stat(), before)


def test_check_changes_nothing():
    result = lbj("fmt", "--check", ".")
    assert (result.exit_code, result.stderr) == (1, "Would reformat 1 of 2 files.\n")
    assert Path("a/untidy.lbj").read_text() == UNTIDY
    assert lbj("fmt", "--check", "tidy.lbj").exit_code == 0


def test_line_ends_the_byte_order_mark_the_mode_and_links_stay():
    path = Path("windows.lbj")
    path.write_bytes(UNTIDY.replace("\n", "\r\n").encode("utf-8-sig"))
    path.chmod(0o640)
    mode = path.stat().st_mode
    Path("link.lbj").symlink_to(path)
    assert lbj("fmt", "link.lbj").exit_code == 0
    assert path.read_bytes() == TIDY.replace("\n", "\r\n").encode("utf-8-sig")
    assert path.stat().st_mode == mode
    assert Path("link.lbj").is_symlink()


def test_bad_files_are_reported_and_the_others_formatted():
    broken = UNTIDY.replace(";", "")
    Path("broken.lbj").write_text(broken)
    Path("latin.lbj").write_bytes(b"// caf\xe9")
    Path("empty").mkdir()
    result = lbj("fmt", "broken.lbj", "latin.lbj", "missing.lbj", "empty", "a")
    assert result.exit_code == 1
    for part in (
        "broken.lbj:2:",
        "latin.lbj: error: this file is not UTF-8",
        "missing.lbj: error: cannot read",
        "empty: error: this folder holds no .lbj file",
        "Reformatted 1 of 5 files; skipped 4 with errors.",
    ):
        assert part in result.stderr
    assert Path("broken.lbj").read_text() == broken
    assert Path("a/untidy.lbj").read_text() == TIDY


def test_a_read_only_file_is_left_alone():
    path = Path("a/untidy.lbj")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to any file")
    result = lbj("fmt", "a")
    assert (result.exit_code, path.read_text()) == (1, UNTIDY)
    assert "read-only" in result.stderr
