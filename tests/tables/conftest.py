import pytest


@pytest.fixture
def write(project, monkeypatch):
    """Writes files, byte for byte, into the working directory."""
    folder = project({})
    monkeypatch.chdir(folder)

    def write(name, text, encoding="utf-8"):
        (folder / name).write_bytes(text.encode(encoding))
        return name

    return write
