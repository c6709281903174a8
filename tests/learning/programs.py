"""Small learning programs over rows of JSON."""

import json
import random

import lbj_lang

FEATURES = """
discrete% Words(Record r) <- { senseall r.words; }
real Size(Record r) <- { return r.size; }
discrete Kind(Record r) <- { return r.kind; }
discrete{"no", "yes"} Binary(Record r) <- { return r.binary; }
real Sign(Record r) <- { return r.binary == "yes" ? 1 : -1; }
"""
_TYPICAL = {"bird": ["wing", "beak"], "fish": ["fin", "gill"], "tree": ["leaf", "bark"]}


def rows(count, seed=0):
    rng, made = random.Random(seed), []
    for _ in range(count):
        kind = rng.choice(sorted(_TYPICAL))
        words = [rng.choice(_TYPICAL[kind]), *rng.sample(["a", "the", "old", "big"], 2)]
        binary = "yes" if kind == "bird" else "no"
        made.append({"words": words, "size": rng.random(), "kind": kind, "binary": binary})
    return made


def json_lines(some):
    return "".join(json.dumps(each) + "\n" for each in some)


def taught(learner, examples, header="discrete", gold="Kind", using="Words, Size"):
    """A learner that has been taught on-line."""
    source = f"{FEATURES} {header} L(Record r) <- learn {gold} using {using} with {learner} end"
    function = lbj_lang.loads(source).L
    function.learn(examples)
    return function


def vector(row):
    return {**dict.fromkeys(row["words"], 1.0), "size": row["size"], "bias": 1.0}


def dot(weights, x):
    return sum(weights.get(name, 0.0) * value for name, value in x.items())
