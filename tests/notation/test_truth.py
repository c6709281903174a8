"""The printed rows, filled in with data, have exactly the solutions of the formula."""

import itertools
import random
import re
from collections import Counter

import pytest

from tests.inference.random_formulas import FUNCTIONS, RandomProgram, random_head
from tests.notation.printing import explained
from tests.notation.reading import filled

PROGRAMS_PER_SEED = 25
_POWERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")


class Program(RandomProgram):
    def paid(self, labels, head):
        """What the soft statements cost; None if a hard one is broken."""
        if not all(each.holds(labels, head, {}) for each in self._hard):
            return None
        return sum(pay(labels, head) for _, pay in self._soft)


@pytest.mark.parametrize(
    ("translation", "repeats"), [("tight", False), ("tight", True), ("paper", False)]
)
@pytest.mark.parametrize("seed", range(3))
def test_random_formulas(seed, translation, repeats):
    rng = random.Random(seed)
    outcomes = Counter()
    for _ in range(PROGRAMS_PER_SEED):
        program, head = Program(rng, repeats), random_head(rng)
        text = explained(program.text, translation)
        case = f"{program.text}\n{text}\n{head}"
        model = filled(text, program.text, head)
        for labels, indicators in _labellings(head):
            expected, found = program.paid(labels, head), model.least_paid(indicators)
            assert found == (None if expected is None else pytest.approx(expected)), case
            outcomes["broken" if expected is None else "paid" if expected else "kept"] += 1
        rows, auxiliaries = _promised(text, head)
        assert model.row_count <= rows and len(model.auxiliaries()) <= auxiliaries, case
    assert min(outcomes[each] for each in ("broken", "paid", "kept")) >= 10


def _labellings(head):
    domains = {(f, item["id"]): item[f] for f in FUNCTIONS for item in head["items"]}
    for chosen in itertools.product(*domains.values()):
        labels = dict(zip(domains, chosen, strict=True))
        yield labels, {(*key, v): int(v == labels[key]) for key in domains for v in domains[key]}


def _promised(text, head):
    found = re.search(r"needs at most (.*) rows? and (.*) auxiliary variables?(.*)", text)
    keys = dict(re.findall(r"(n\w) elements in h\.(\w+)", found[3]))

    def value(formula):
        formula = re.sub(r"n[₁-₉]", lambda n: str(len(head[keys.get(n[0], "all")])), formula)
        formula = re.sub("[⁰¹²³⁴-⁹]+", r"**\g<0>", formula).translate(_POWERS)
        return eval(formula.replace("·", "*"), {"no": 0})

    return value(found[1]), value(found[2])
