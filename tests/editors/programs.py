"""What the editors open."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
AWKWARD = 'it\'s a "día" $HOME & 100%'
"""A folder's name that a shell, or careless quoting of a URI, would spoil."""


def copy_example(folder):
    shutil.copytree(ROOT / "examples/entities_and_relations", folder)
    (folder / "pyproject.toml").touch()
    return folder / "joint.lbj"


def documented(language):
    """The configuration that the manual gives in a block of this language."""
    page = (ROOT / "docs/editors.md").read_text(encoding="utf-8")
    return re.search(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[1]
