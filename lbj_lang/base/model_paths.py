"""Where models are kept. The editor looks there without loading any."""

from pathlib import Path


def models_folder(program: Path) -> Path:
    return program.with_suffix(".models")


def model_path(folder: Path, package: str, learner: str) -> Path:
    return folder / ".".join(filter(None, (package, learner, "lbjmodel")))
