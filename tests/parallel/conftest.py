import pytest

from tests.parallel.programs import FILES, write_heads


@pytest.fixture(autouse=True)
def folder(project, monkeypatch):
    """The working directory, with a program, its neighbour, its host module and its heads."""
    path = project(FILES)
    monkeypatch.chdir(path)
    write_heads(path, 120)
    return path
