"""The checker is the oracle: after any rename that is allowed, each name means what it did."""

import os
import random
from pathlib import Path

import pytest

from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.navigation.references import uses_in
from lbj_lang.analysis.queries.navigation.renaming import RenameError, rename
from lbj_lang.analysis.queries.occurrences import occurrences
from lbj_lang.analysis.symbols import Declared
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.syntax.tokens import LBJ_KEYWORDS

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/*.lbj"))
ROUNDS = 2 * int(os.environ.get("LBJ_FUZZ_ROUNDS", "2"))


def meaning(file):
    """The diagnostics' codes, and for each name the number of what it refers to."""
    numbers = {}
    targets = (each.target for checked in file.declarations for each in occurrences(checked))
    links = [numbers.setdefault(each, len(numbers)) for each in targets]
    return [each.code for each in file.diagnostics], links


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_a_rename_keeps_the_meaning(path):
    chance, workspace = random.Random(path.name), Workspace()
    text = path.read_text(encoding="utf-8")
    for round in range(ROUNDS):
        workspace.set_text(path, text)
        file = workspace.check(path)
        before, checked = meaning(file), chance.choice(file.declarations)
        own = [each for each in uses_in(checked) if isinstance(each.target, Local | Declared)]
        nearby = [each.name.text for each in occurrences(checked)]
        name = chance.choice(chance.choice([nearby, nearby, sorted(LBJ_KEYWORDS)]))
        try:
            places = rename(workspace, [], chance.choice(own), name if round else "fresh")
        except RenameError:
            assert round, "a name that is nowhere in use must be allowed"
            continue
        renamed = text
        for start, end in sorted((each.span for each in places if each.path == path), reverse=True):
            renamed = renamed[:start] + (name if round else "fresh") + renamed[end:]
        workspace.set_text(path, renamed)
        assert meaning(workspace.check(path)) == before, name
