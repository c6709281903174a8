"""Scores and weights far from 1, on heads that reach the solver."""

import itertools
import random
import sys
from fractions import Fraction

import pytest

import lbj_lang

KNAPSACK = """
discrete{false, true} Take(Record r) <- scores { return List.of(r.out, r.gain); }
inference Pack head Record h {
  subjectto {
    atmost h.room of (Record r in h.rows) weight r.mass : Take(r) :: true;
    atleast 2 of (Record r in h.rows) Take(r) :: true;
  }
  predict Take on h.rows;
}"""


def packed(rows, room, solver="highs"):
    """The paper's translation hands the solver even a small head."""
    program = lbj_lang.loads(KNAPSACK, solver=solver, translation="paper")
    return program.Pack.solve({"rows": rows, "room": room}).values(program.Take)


def check(rows, solver="highs"):
    room = sum(each["mass"] for each in rows[:4])
    masses, limit = [Fraction(repr(each["mass"])) for each in rows], Fraction(repr(room))
    allowed = [
        taken
        for taken in itertools.product((False, True), repeat=len(rows))
        if sum(taken) >= 2 and sum(itertools.compress(masses, taken)) <= limit
    ]
    best = max(allowed, key=lambda taken: sum(r["gain"] for r in itertools.compress(rows, taken)))
    assert packed(rows, room, solver) == list(best)


@pytest.mark.parametrize("unit", [1e-315, 1e-12, 1e15, 1e300])
def test_the_unit_of_the_scores_does_not_matter(unit):
    rng = random.Random(0)
    check([{"out": 0, "gain": rng.random() * unit, "mass": rng.randint(1, 4)} for _ in range(9)])


MASSES = {
    "far apart": lambda rng: rng.random() * rng.choice([1e-10, 1, 1e12]),
    "nearly equal": lambda rng: 10**8 + rng.randrange(5),
}


@pytest.mark.parametrize("solver", ["highs", "scip"])
@pytest.mark.parametrize("mass", MASSES.values(), ids=MASSES)
def test_weights_within_a_solvers_tolerance(solver, mass):
    rng = random.Random(0)
    for _ in range(10):
        check([{"out": 0, "gain": rng.random(), "mass": mass(rng)} for _ in range(7)], solver)


def test_one_huge_weight_does_not_drown_the_others():
    rows = [{"out": 0, "gain": 1 + at, "mass": 1.5} for at in range(40)]
    rows.append({"out": 0, "gain": 99, "mass": 1e15})
    program = lbj_lang.loads(KNAPSACK, time_limit=5)
    solution = program.Pack.solve({"rows": rows, "room": 30})
    assert solution.status == "optimal"
    assert solution.values(program.Take) == [False] * 20 + [True] * 20 + [False]


@pytest.mark.parametrize("out", [0.0, sys.float_info.max])
def test_scores_that_overflow_are_an_error(out):
    with pytest.raises(lbj_lang.RunError, match="too large to add up"):
        packed([{"out": out, "gain": -sys.float_info.max, "mass": 1} for _ in range(3)], 2)
