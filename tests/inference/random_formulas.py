"""Random LBJ programs, each with a plain Python reading of its constraints."""

import itertools
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

LABELS = ("p", "q", "r", "null")
FUNCTIONS = ("A", "B")
SIZE = 3

PROLOGUE = """
discrete A(Record x) <- scores { return x.A; }
discrete B(Record x) <- scores { return x.B; }
"""


class Formula(NamedTuple):
    text: str
    holds: Callable
    """Takes the labels, the head, and the item that each name stands for."""


def random_head(rng):
    items = [
        {
            "id": number,
            "A": _scores(rng, rng.choice([1, 2, 3, 3])),
            "B": _scores(rng, rng.choice([1, 2, 2])),
            "flag": rng.random() < 0.5,
            "label": rng.choice(LABELS),
            "size": rng.choice([-1.5, 0, 0.1, 0.2, 1, 2]),
        }
        for number in range(SIZE)
    ]
    return {
        "items": items,
        "all": list(range(SIZE)),
        "none": [],
        "some": rng.choices(range(SIZE), k=rng.randint(1, 3)),
        "bound": rng.randint(-1, SIZE + 1),
    }


def _scores(rng, count):
    return {label: rng.uniform(-3, 3) for label in rng.sample(LABELS, count)}


class RandomProgram:
    def __init__(self, rng, repeats=False):
        """With `repeats`, most comparisons are of one variable, and many are guarded."""
        self._rng = rng
        self._repeats = repeats
        self._repeated = {}
        self._names = (f"v{number}" for number in itertools.count())
        self._constraints = []
        self._hard = [self._formula([], rng.randint(1, 4)) for _ in range(rng.randint(1, 2))]
        self._soft = [self._soft_statement() for _ in range(rng.choice([0, 0, 1, 2]))]
        statements = [each.text for each in self._hard] + [text for text, _ in self._soft]
        self.text = (
            PROLOGUE
            + "".join(self._constraints)
            + "inference Joint head Record h {\n  subjectto {\n"
            + "".join(f"    {each};\n" for each in statements)
            + "  }\n  predict A on h.items;\n  predict B on h.items;\n}\n"
        )

    def best(self, head):
        return next(iter(self.ranked(head)), None)

    def ranked(self, head):
        """Each feasible labelling with its objective, best first, by trying all."""
        keys = [(function, item["id"]) for function in FUNCTIONS for item in head["items"]]
        scores = [head["items"][number][function] for function, number in keys]
        feasible = []
        for chosen in itertools.product(*scores):
            labels = dict(zip(keys, chosen, strict=True))
            if all(each.holds(labels, head, {}) for each in self._hard):
                total = sum(each[label] for each, label in zip(scores, chosen, strict=True))
                feasible.append((total - sum(pay(labels, head) for _, pay in self._soft), chosen))
        return sorted(feasible, reverse=True)

    def _soft_statement(self):
        cost = round(self._rng.uniform(0, 3), 3)
        if self._rng.random() < 0.5:
            whole = self._formula([], 2, may_be_forall=False)
            return f"soft {cost} : {whole.text}", lambda at, h: cost * (not whole.holds(at, h, {}))
        name = next(self._names)
        each = self._formula([name], 2, may_be_forall=False)
        return (
            f"soft {cost} : forall (int {name} in h.some) {each.text}",
            lambda at, h: cost * sum(not each.holds(at, h, {name: x}) for x in h["some"]),
        )

    def _formula(self, names, depth, may_be_forall=True):
        if depth == 0:
            return self._atom(names)
        kinds = ["atom", "not", "/\\", "\\/", "=>", "<=>", "exists", "atleast", "atmost", "@"]
        if self._repeats:
            kinds[0] = "guarded"
        match kind := self._rng.choice(kinds + ["forall"] * may_be_forall):
            case "atom":
                return self._atom(names)
            case "guarded":
                text, number = self._item(names)
                inner, is_and = self._formula(names, depth - 1, False), self._rng.random() < 0.5
                connective = "/\\" if is_and else "\\/"
                return Formula(
                    f"{text}.flag {connective} ({inner.text})",
                    lambda at, h, b: (
                        inner.holds(at, h, b)
                        if h["items"][number(b)]["flag"] == is_and
                        else not is_and
                    ),
                )
            case "not":
                inner = self._formula(names, depth - 1)
                return Formula(f"!({inner.text})", lambda *world: not inner.holds(*world))
            case "@":
                return self._invocation(names, depth)
            case "forall" | "exists" | "atleast" | "atmost":
                return self._quantifier(kind, names, depth)
        count = 2 if kind == "=>" else self._rng.randint(2, 3)
        parts = [
            self._formula(names, depth - 1, may_be_forall or kind == "/\\") for _ in range(count)
        ]
        combine = {
            "/\\": all,
            "\\/": any,
            "=>": lambda truths: not truths[0] or truths[1],
            "<=>": lambda truths: truths.count(False) % 2 == 0,
        }[kind]
        return Formula(
            f" {kind} ".join(f"({each.text})" for each in parts),
            lambda *world: combine([each.holds(*world) for each in parts]),
        )

    def _quantifier(self, kind, names, depth):
        rng, name = self._rng, next(self._names)
        key = rng.choice(["all", "all", "some", "some", "none"])
        body = self._formula([*names, name], depth - 1)
        binder = f"(int {name} in h.{key})"

        def satisfying(at, h, bound):
            return [x for x in h[key] if body.holds(at, h, {**bound, name: x})]

        if kind in ("forall", "exists"):
            return Formula(
                f"{kind} {binder} {body.text}",
                lambda at, h, b: (
                    len(satisfying(at, h, b)) >= (len(h[key]) if kind == "forall" else 1)
                ),
            )
        is_weighted = rng.random() < 0.3
        limit = rng.choice(["-1", "0", "0.3", "1", "2.1"] if is_weighted else ["-1", *"01234"])
        limit = "h.bound" if rng.random() < 0.3 else limit

        def holds(at, h, bound):
            sizes = [Fraction(str(h["items"][x]["size"])) for x in satisfying(at, h, bound)]
            total = sum(sizes) if is_weighted else len(sizes)
            wanted = Fraction(h["bound"] if limit == "h.bound" else limit)
            return total >= wanted if kind == "atleast" else total <= wanted

        weight = f"weight h.items.get({name}).size : " if is_weighted else ""
        return Formula(f"{kind} {limit} of {binder} {weight}{body.text}", holds)

    def _invocation(self, names, depth):
        text, number = self._item(names)
        name, constraint = next(self._names), f"C{next(self._names)}"
        parts = [self._formula([name], depth - 1) for _ in range(self._rng.randint(0, 2))]
        self._constraints.append(
            f"constraint {constraint}(Record x) {{\n  Record h = x.root(); long {name} = x.id;\n"
            + "".join(f"  {each.text};\n" for each in parts)
            + "}\n"
        )
        return Formula(
            f"@{constraint}({text})",
            lambda at, h, bound: all(each.holds(at, h, {name: number(bound)}) for each in parts),
        )

    def _atom(self, names):
        rng = self._rng
        if rng.random() < 0.15:
            text, number = self._item(names)
            return Formula(f"{text}.flag", lambda at, h, b: h["items"][number(b)]["flag"])
        sides = [
            self._variable(names),
            rng.choice([self._variable, self._label, self._label])(names),
        ]
        if self._repeats and rng.random() < 0.85:
            # The variable belongs to the outermost quantifier, or to none.
            owner = tuple(names[: len(names) > 1])
            if owner not in self._repeated:
                self._repeated[owner] = self._variable(list(owner))
            other = rng.choice([self._variable, self._variable, self._label])(names)
            sides = [self._repeated[owner], other]
        rng.shuffle(sides)
        (left, first), (right, second) = sides
        is_equal = rng.random() < 0.6
        return Formula(
            f"{left} {'::' if is_equal else '!:'} {right}",
            lambda *world: (first(*world) == second(*world)) == is_equal,
        )

    def _variable(self, names):
        function, (text, number) = self._rng.choice(FUNCTIONS), self._item(names)
        return f"{function}({text})", lambda at, h, bound: at[function, number(bound)]

    def _label(self, names):
        if self._rng.random() < 0.25:
            text, number = self._item(names)
            return f"{text}.label", lambda at, h, bound: h["items"][number(bound)]["label"]
        label = self._rng.choice(LABELS)
        return "null" if label == "null" else f'"{label}"', lambda *world: label

    def _item(self, names):
        which = self._rng.choice([*names * 3, self._rng.randrange(SIZE)])
        return f"h.items.get({which})", lambda bound: bound.get(which, which)
