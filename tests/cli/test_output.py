import os

import pytest

from tests.cli.command import PROGRAM, lbj, lines


def _contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}


def test_results_replace_the_file(project):
    folder = project({"out.jsonl": "old"})
    result = lbj("run", "tag.lbj", "--format", "jsonl", "--output", "out.jsonl")
    assert (result.exit_code, result.stdout) == (0, "")
    assert len(lines((folder / "out.jsonl").read_text())) == 2


def test_a_run_that_stops_leaves_the_old_file_and_no_other(project):
    before = _contents(folder := project({"out.jsonl": "old"}))
    assert lbj("run", "tag.lbj", "--data", "absent", "--output", "out.jsonl").exit_code == 1
    assert _contents(folder) == before


@pytest.mark.parametrize("name", ["tag.lbj", "heads.jsonl", "link.jsonl", "mine.py", "words.txt"])
def test_no_input_is_overwritten(project, name):
    folder = project(
        {
            "tag.lbj": PROGRAM.replace("subjectto {", "subjectto { Words.load();"),
            "mine.py": "class Words:\n  @staticmethod\n  def load(): open('words.txt').close()\n",
            "words.txt": "read only while solving",
        }
    )
    os.link(folder / "heads.jsonl", folder / "link.jsonl")
    before = _contents(folder)
    result = lbj("run", "tag.lbj", "--output", name)
    assert result.exit_code == 1 and "would overwrite" in result.stderr
    assert _contents(folder) == before


def test_the_report_cannot_replace_the_results():
    result = lbj("run", "tag.lbj", "--output", "out.json", "--report", "./out.json")
    assert result.exit_code == 2 and "the same file" in result.stderr


def test_a_folder_that_does_not_exist():
    result = lbj("run", "tag.lbj", "--output", "absent/out.txt")
    assert result.exit_code == 1 and "out.txt: error: cannot write here" in result.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_written_and_not_replaced(folder):
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        assert lbj("run", "tag.lbj", "--format", "jsonl", "--output", "pipe").exit_code == 0
        assert len(lines(pipe.read())) == 2 and (folder / "pipe").is_fifo()
