"""Both translations give the labels and the objective that trying every labelling gives."""

import random
from collections import Counter

import pytest

import lbj_lang
from lbj_lang.inference import small
from tests.inference.random_formulas import RandomProgram, random_head

PROGRAMS_PER_SEED, HEADS_PER_PROGRAM = 40, 4


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_random_formulas(seed, repeats, monkeypatch):
    if seed % 2:  # else these small problems would seldom reach the solver
        monkeypatch.setattr(small, "MOST_ROWS", 0)
    rng = random.Random(seed)
    outcomes = Counter()
    for _ in range(PROGRAMS_PER_SEED):
        generated = RandomProgram(rng, repeats)
        heads = [random_head(rng) for _ in range(HEADS_PER_PROGRAM)]
        expected = [generated.best(head) for head in heads]
        for translation in ("tight", "paper"):
            program = lbj_lang.loads(generated.text, translation=translation)
            for solution, best in zip(program.Joint.solve_all(heads), expected, strict=True):
                case = f"{translation}\n{generated.text}\n{solution.head}\n{solution.error}"
                if best is None:
                    assert solution.status == "infeasible", case
                    outcomes["infeasible"] += 1
                    continue
                assert solution.status == "optimal", case
                assert solution.objective == pytest.approx(best[0], abs=1e-9), case
                assert (*solution.values(program.A), *solution.values(program.B)) == best[1], case
                is_changed = any(each.value != each.local for each in solution.labels)
                outcomes["changed" if is_changed else "kept"] += 1
    assert min(outcomes[each] for each in ("infeasible", "changed", "kept")) >= 20
