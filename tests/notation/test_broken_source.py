"""Half-typed programs get an answer, or none, wherever the cursor is."""

import random
import re
from pathlib import Path

import pytest

from lbj_lang.analysis.queries.definitions import definition_at
from lbj_lang.notation import markdown
from lbj_lang.notation.hovers import hover_at
from tests.inference.random_formulas import RandomProgram
from tests.notation.printing import PATH, opened

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/*.lbj"))


def mutated(text, rng):
    """The text with a few tokens cut, dropped or copied, and the offset of the change."""
    tokens = [each.span() for each in re.finditer(r"\w+|[^\w\s]+", text)]
    (start, end), other = rng.choice(tokens), slice(*rng.choice(tokens))
    rest = rng.choice(["", text[end:], text[end:], text[other] + text[end:], text[other.start :]])
    return text[:start] + rest, start


@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_mutated_programs(translation):
    rng = random.Random(translation)
    programs = [each.read_text("utf-8") for each in EXAMPLES]
    programs += [RandomProgram(rng).text for _ in range(6)]
    answers = 0
    for _ in range(60):
        text, changed = mutated(rng.choice(programs), rng)
        workspace = opened(text)
        names = [each.end() for each in re.finditer("constraint |inference ", text)]
        near = range(max(changed - 12, 0), min(changed + 12, len(text) + 1), 3)
        for offset in [*names, *near, *rng.choices(range(len(text) + 1), k=8)]:
            if hover := hover_at(workspace, PATH, offset, translation):
                assert 0 <= hover.span.start <= offset <= hover.span.end <= len(text), text
                answers += bool(markdown.render(hover.document))
            if place := definition_at(workspace, PATH, offset):
                assert 0 <= place.span.start <= place.span.end <= len(text), text
    assert answers > 300
