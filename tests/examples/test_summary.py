"""The summary example, against trying every set of sentences."""

import json
import random
from itertools import compress, product
from pathlib import Path

import pytest

import lbj_lang
from tests.cli.command import lbj, lines

FOLDER = Path(__file__).parents[2] / "examples" / "summary"


def best_summary(article):
    sentences, options = article["sentences"], []
    for flags in product((False, True), repeat=len(sentences)):
        kept = list(compress(sentences, flags))
        fits = sum(len(each["text"].split()) for each in kept) <= article["limit"]
        if fits and all(each["needs"] is None or flags[each["needs"]] for each in kept):
            left_out = set(article["topics"]) - {each["topic"] for each in kept}
            options.append((sum(each["relevance"] for each in kept) - 0.4 * len(left_out), flags))
    worth, flags = max(options)
    return pytest.approx(worth), list(flags)


def test_the_packaged_articles():
    articles = map(json.loads, (FOLDER / "articles.jsonl").read_text("utf-8").splitlines())
    result = lbj("run", str(FOLDER / "summary.lbj"), "--format", "jsonl")
    answers = lines(result.stdout)
    assert result.exit_code == 0 and any("penalties" in each for each in answers)
    assert [(each["objective"], [x["value"] for x in each["labels"]]) for each in answers] == [
        best_summary(each) for each in articles
    ]


def test_random_articles():
    program, rng = lbj_lang.load(FOLDER / "summary.lbj"), random.Random(0)
    for _ in range(30):
        sentences = [
            {
                "text": " ".join(["word"] * rng.randint(1, 12)),
                "topic": rng.choice("abc"),
                "relevance": rng.uniform(-0.5, 1),
                "needs": rng.choice([None, None, *range(at)[-2:]]),
            }
            for at in range(8)
        ]
        article = {"limit": rng.randint(0, 40), "topics": list("abcd"), "sentences": sentences}
        solution = program.Summarise.solve(article)
        assert (solution.objective, solution.values(program.Keep)) == best_summary(article)
