import pytest

from tests.cli.command import CHANGED, PROGRAM, UNCHANGED


@pytest.fixture(autouse=True)
def folder(project, monkeypatch):
    """The working directory, with `tag.lbj` and its heads."""
    path = project({"tag.lbj": PROGRAM, "heads.jsonl": CHANGED + UNCHANGED})
    monkeypatch.chdir(path)
    return path
