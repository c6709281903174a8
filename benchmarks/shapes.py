"""Problems of other shapes, on synthetic scores: a program, its heads, and a hand-made model.

`signal` is how much the gold label's logit is raised. At 0 the scores are pure noise.
"""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from benchmarks import peers


class Shape(NamedTuple):
    constraints: str
    head: Callable
    model: Callable
    count: int

    @property
    def program(self):
        return f"""discrete F(Record x) <- scores {{ return x.scores; }}
        inference Joint head Record h {{ subjectto {{ {self.constraints} }} predict F on h.xs; }}"""


def items(rng, signal, labels, gold):
    made = []
    for right in gold:
        logits = {each: rng.gauss(0, 1) + signal * (each == right) for each in labels}
        total = math.log(sum(map(math.exp, logits.values())))
        made.append({"scores": {each: logit - total for each, logit in logits.items()}})
    return made


def scores(head):
    return [each["scores"] for each in head["xs"]]


ROLES = ["A0", "A1", "A2", "A3", "A4"]


def counting_head(rng, signal):
    gold = [*rng.sample(ROLES, 3), *["none"] * 17]
    rng.shuffle(gold)
    return {"xs": items(rng, signal, [*ROLES, "none"], gold)}


def counting_model(head):
    every = range(len(head["xs"]))
    rows = [([(v, role, 1) for v in every], 1) for role in ROLES]
    return scores(head), [*rows, ([(v, "none", 1) for v in every], len(every) - 2)]


def assignment_head(rng, signal):
    slots = [f"s{each}" for each in range(15)]
    return {"slots": slots, "xs": items(rng, signal, slots, rng.sample(slots, len(slots)))}


def assignment_model(head):
    every = range(len(head["xs"]))
    return scores(head), [([(v, slot, 1) for v in every], 1) for slot in head["slots"]]


def ordering_head(rng, signal):
    rank, pairs = rng.sample(range(12), 12), list(itertools.combinations(range(12), 2))
    gold = ["before" if rank[a] < rank[b] else "after" for a, b in pairs]
    made = items(rng, signal, ["before", "after"], gold)
    return {"n": 12, "xs": [{"a": a, "b": b, **x} for (a, b), x in zip(pairs, made, strict=True)]}


def ordering_model(head):
    at = {(x["a"], x["b"]): v for v, x in enumerate(head["xs"])}
    rows = [
        ([(at[i, j], way, 1), (at[j, k], way, 1), (at[i, k], way, -1)], 1)
        for i, j, k in itertools.combinations(range(head["n"]), 3)
        for way in ("before", "after")
    ]
    return scores(head), rows


def nesting_head(rng, signal):
    gold = [rng.choice("abc") for _ in range(36)]
    groups = [
        [[at, at + 1, at + 2] for at in range(start, start + 9, 3)] for start in (0, 9, 18, 27)
    ]
    for group in groups:
        for at in rng.choice(group):
            gold[at] = rng.choice("ab")
    return {"groups": groups, "xs": items(rng, signal, "abc", gold)}


def nesting_model(head):
    made, rows = scores(head), []
    for group in head["groups"]:
        chosen = range(len(made), len(made) + len(group))
        made += [{"yes": 0, "no": 0}] * len(group)
        rows.append(([(each, "yes", -1) for each in chosen], -1))
        for choice, team in zip(chosen, group, strict=True):
            rows += [([(choice, "yes", 1), (v, "a", -1), (v, "b", -1)], 0) for v in team]
    return made, rows


def soft_head(rng, signal):
    gold = [label for label in rng.choices("abc", k=5) for _ in range(6)]
    return {"xs": items(rng, signal, "abc", gold)}


def soft_model(head):
    made, rows = scores(head), []
    for v in range(1, len(head["xs"])):
        rows += [([(v, each, 1), (v - 1, each, -1), (len(made), "paid", -1)], 0) for each in "abc"]
        made.append({"paid": -0.7, "kept": 0})
    return made, rows


def large_head(rng, signal):
    gold = []
    while len(gold) < 5000:
        kind = rng.choice(["NP", "VP", "PP"])
        gold += [f"B-{kind}", *[f"I-{kind}"] * rng.randrange(3), *["O"] * rng.randrange(2)]
    return {"xs": items(rng, signal, sorted(set(gold)), gold)}


TRIPLES = """int n = h.n;
Record[][] pair = new Record[n][n];
for (Record x : h.xs) pair[x.a][x.b] = x;
for (int i = 0; i < n; i++) for (int j = i + 1; j < n; j++) for (int k = j + 1; k < n; k++)
"""
SHAPES = {
    "counting": Shape(
        """forall (String role in List.of("A0", "A1", "A2", "A3", "A4"))
          atmost 1 of (Record x in h.xs) F(x) :: role;
        atleast 2 of (Record x in h.xs) F(x) !: "none";""",
        counting_head,
        counting_model,
        100,
    ),
    "assignment": Shape(
        "forall (String slot in h.slots) atmost 1 of (Record x in h.xs) F(x) :: slot;",
        assignment_head,
        assignment_model,
        60,
    ),
    "ordering": Shape(
        TRIPLES
        + """forall (String way in List.of("before", "after"))
          F(pair[i][j]) :: way /\\ F(pair[j][k]) :: way => F(pair[i][k]) :: way;""",
        ordering_head,
        ordering_model,
        20,
    ),
    # The same problem, with comparisons of two variables.
    "agreement": Shape(
        TRIPLES + "F(pair[i][j]) :: F(pair[j][k]) => F(pair[i][k]) :: F(pair[i][j]);",
        ordering_head,
        ordering_model,
        10,
    ),
    "nesting": Shape(
        """forall (List group in h.groups) exists (List team in group) forall (int at in team)
          F(h.xs.get(at)) :: "a" \\/ F(h.xs.get(at)) :: "b";""",
        nesting_head,
        nesting_model,
        100,
    ),
    "soft": Shape(
        "soft 0.7 : forall (Record x in h.xs) x.previous() != null => F(x) :: F(x.previous());",
        soft_head,
        soft_model,
        60,
    ),
    "large": Shape(
        """forall (Record x in h.xs) forall (String kind in List.of("NP", "VP", "PP"))
          F(x) :: "I-" + kind =>
            F(x.previous()) :: "B-" + kind \\/ F(x.previous()) :: "I-" + kind;""",
        large_head,
        lambda head: peers.bio({"tokens": head["xs"]}),
        1,
    ),
}
