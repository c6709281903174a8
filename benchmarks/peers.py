"""What a user would write instead of LBJ: each workload as a hand-made 0-1 program.

A model is (scores, rows). scores[i] maps variable i's labels to numbers. A row is
(terms, bound): the sum of coefficient * [variable takes label] is at most bound.
Each peer returns the optimum.
"""

import itertools

import highspy
import numpy as np
import pulp

SIGNATURES = {
    "Work_For": ("Peop", "Org"),
    "Live_In": ("Peop", "Loc"),
    "Located_In": ("Loc", "Loc"),
    "OrgBased_In": ("Org", "Loc"),
    "Kill": ("Peop", "Peop"),
}


def entrel(head):
    rows = []
    for v, relation in enumerate(head["relations"], len(head["entities"])):
        for label, (left, right) in SIGNATURES.items():
            rows.append(([(v, label, 1), (relation["left"], left, -1)], 0))
            rows.append(([(v, label, 1), (relation["right"], right, -1)], 0))
    return [x["scores"] for x in head["entities"] + head["relations"]], rows


def bio(head):
    scores = [token["scores"] for token in head["tokens"]]
    allowed = {t: [p for p in (t, "B" + t[1:]) if p in scores[0]] for t in scores[0] if t[0] == "I"}
    rows = [
        ([(v, tag, 1)] + [(v - 1, p, -1) for p in before if v], 0)
        for v in range(len(scores))
        for tag, before in allowed.items()
    ]
    return scores, rows


def chunk(head):
    covers = [[] for _ in range(head["words"])]
    for v, span in enumerate(head["chunks"]):
        for word in range(span["start"], span["end"]):
            covers[word].append((v, "null", -1))
    return [span["scores"] for span in head["chunks"]], [(c, 1 - len(c)) for c in covers]


def coref(head):
    at = {(p["left"], p["right"]): v for v, p in enumerate(head["pairs"])}
    rows = []
    for i, j, k in itertools.combinations(range(head["mentions"]), 3):
        a, b, c = at[i, j], at[j, k], at[i, k]
        for x, y, z in ((a, b, c), (a, c, b), (b, c, a)):
            rows.append(([(x, "true", 1), (y, "true", 1), (z, "true", -1)], 1))
    return [p["scores"] for p in head["pairs"]], rows


def plain_pulp(scores, rows):
    """The whole model, through PuLP and in-process HiGHS."""
    problem = pulp.LpProblem("p", pulp.LpMaximize)
    x = [
        {label: problem.add_variable(f"x{v}_{k}", cat="Binary") for k, label in enumerate(s)}
        for v, s in enumerate(scores)
    ]
    problem += pulp.lpSum(x[v][label] * s[label] for v, s in enumerate(scores) for label in s)
    for labels in x:
        problem += pulp.lpSum(labels.values()) == 1
    for terms, bound in rows:
        problem += pulp.lpSum(x[v][label] * c for v, label, c in terms) <= bound
    problem.solve(pulp.HiGHS(msg=False, gapRel=0, gapAbs=0, threads=1))
    return pulp.value(problem.objective)


HIGHS = highspy.Highs()
for option, value in (("output_flag", False), ("mip_rel_gap", 0), ("threads", 1)):
    HIGHS.setOptionValue(option, value)


def tuned_highs(scores, rows):
    """An expert's version: no modelling layer, only the labels that matter, relaxation first."""
    column = {}
    for terms, _ in rows:
        for v, label, _ in terms:
            column.setdefault(v, {})[label] = 0
    costs, starts, indices, values, lower, upper = [], [], [], [], [], []
    for v, labels in column.items():
        if others := [label for label in scores[v] if label not in labels]:
            labels[max(others, key=scores[v].get)] = 0
        starts.append(len(indices)), lower.append(1), upper.append(1)
        for label in labels:
            labels[label] = len(costs)
            indices.append(len(costs)), values.append(1), costs.append(-scores[v][label])
    for terms, bound in rows:
        starts.append(len(indices)), lower.append(-highspy.kHighsInf), upper.append(bound)
        for v, label, c in terms:
            indices.append(column[v][label]), values.append(c)
    n, none = len(costs), np.zeros(0, np.int32)
    HIGHS.clearModel()
    HIGHS.addCols(n, np.array(costs), np.zeros(n), np.ones(n), 0, none, none, np.zeros(0))
    HIGHS.addRows(
        len(starts),
        np.array(lower, float),
        np.array(upper, float),
        len(indices),
        np.array(starts, np.int32),
        np.array(indices, np.int32),
        np.array(values, float),
    )
    HIGHS.setOptionValue("presolve", "off")
    HIGHS.run()
    x = np.array(HIGHS.getSolution().col_value)
    if np.abs(x - x.round()).max() > 1e-7:
        HIGHS.setOptionValue("presolve", "on")
        integer = np.full(n, highspy.HighsVarType.kInteger)
        HIGHS.changeColsIntegrality(n, np.arange(n, dtype=np.int32), integer)
        HIGHS.run()
        x = np.array(HIGHS.getSolution().col_value)
    free = sum(max(s.values()) for v, s in enumerate(scores) if v not in column)
    return free - float(np.dot(costs, x.round()))


WORKLOADS = {"entrel": entrel, "bio": bio, "chunk": chunk, "coref": coref}
