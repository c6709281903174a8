import sys

import numpy as np
import pytest

from lbj_lang import RunError, load, loads

MODEL = """
import lbj_lang, numpy, pandas
calls = []

class Size(lbj_lang.Classifier):
    def allowableValues(self):
        return ["short", "long"]

    def scores_many(self, words):
        calls.append(words)
        matrix = numpy.array([[4, len(each)] for each in words], numpy.float32)
        return %s
"""
SAME = """
inference Same head List<String> words {
  subjectto { forall (String w in words) Size(w) :: Size(words.get(0)); }
  predict Size on words;
}
"""


def program_giving(project, result):
    return load(project({"sizes.py": MODEL % result, "p.lbj": SAME}) / "p.lbj")


@pytest.mark.parametrize(
    "result",
    [
        "matrix",
        "iter(matrix)",
        "[{'long': b, 'short': a} for a, b in matrix]",
        "pandas.DataFrame(matrix[:, ::-1], columns=['long', 'short'])",
    ],
)
def test_scores_many_is_called_once_a_head(project, result):
    program = program_giving(project, result)
    heads = [["a", "remarkably", "a"], [], ["to", "be"]]
    labels = [each.values(program.Size) for each in program.Same.solve_all(heads)]
    assert labels == [["long"] * 3, [], ["short"] * 2]
    assert sys.modules["sizes"].calls == [["a", "remarkably"], ["to", "be"]]
    assert program.Size.scores("abc") == {"short": 4, "long": 3}


@pytest.mark.parametrize(
    ("result", "message"),
    [
        ("matrix[:1]", "given 2 objects, but gave 1"),
        ("None", "must give a list of scores"),
        ("[[1, 2], [1, 2, 3]]", '2 labels, but 3 scores.*scored "be"'),
        ("1 / 0", r'zero.*sizes\.py:12.*scored "to" and 1 more'),
    ],
)
def test_a_faulty_scorer_is_named(project, result, message):
    with pytest.raises(RunError, match=f"(?s){message}"):
        program_giving(project, result).Same.solve(["to", "be"])


def viterbi(tags, scores):
    def follows(before, tag):
        return not tag.startswith("I-") or before[2:] == tag[2:]

    paths = {"O": (0.0, [])}
    for row in scores:
        paths = {
            tag: max((total + score, [*path, tag]) for total, path in options)
            for tag, score in zip(tags, row, strict=True)
            if (options := [each for before, each in paths.items() if follows(before, tag)])
        }
    return max(paths.values())


def test_tag_sequences_agree_with_viterbi():
    program = loads(r"""
        discrete Tag(Record w) <- scores { return Scores.of(w.root().tags, w.scores); }
        inference Valid head Record s {
          subjectto {
            forall (Record w in s.words) forall (String t in List.of("A", "B", "C"))
              Tag(w) :: "I-" + t => Tag(w.previous()) :: "B-" + t \/ Tag(w.previous()) :: "I-" + t;
          }
          predict Tag on s.words;
        }
    """)
    tags = ["O", *(f"{part}-{type}" for part in "BI" for type in "ABC")]
    random = np.random.default_rng(0)
    for length in range(1, 30):
        scores = np.log(random.dirichlet(np.ones(len(tags)), length))
        solution = program.Valid.solve({"tags": tags, "words": [{"scores": r} for r in scores]})
        total, path = viterbi(tags, scores)
        assert (solution.objective, solution.values(program.Tag)) == (pytest.approx(total), path)
