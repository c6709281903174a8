"""Programs over plain Python classes, in the shapes of the paper's Figures 2 and 3."""

import importlib
import itertools
import math
import random
import sys

import pytest

import lbj_lang

SPANS = """
import lbj_lang

class Word:
    pass

class Chunk:
    def __init__(self, sentence: "Sentence", words: list[Word], scores):
        self.sentence, self.words, self.scores = sentence, words, scores

    def getSentence(self) -> "Sentence":
        return self.sentence

class Sentence:
    def __init__(self, length: int):
        self.words = [Word() for _ in range(length)]
        self.chunks: list[Chunk] = []

    def allWords(self) -> list[Word]:
        return self.words

    def chunksContaining(self, word: Word) -> list[Chunk]:
        return [chunk for chunk in self.chunks if word in chunk.words]

class Guess(lbj_lang.Classifier):
    def scores(self, chunk: Chunk):
        return chunk.scores

class Width(lbj_lang.Classifier):
    def realValue(self, chunk: Chunk):
        return len(chunk.words)
"""
NO_OVERLAP = """
inference Phrases head Sentence s {
  Chunk span { return span.getSentence(); }
  normalizedby Softmax;
  subjectto {
    forall (Word word in s.allWords())
      atmost 1 of (Chunk span in s.chunksContaining(word))
        Guess(span) !: null;
  }
  with new GLPK()
}
discrete Phrase(Chunk span) <- Phrases(Guess)
real Half(Chunk span) <- { return Width(span) / 2 + Guess.scores(span).size() * 0; }
"""


def test_spans_do_not_overlap(project):
    program = lbj_lang.load(project({"spans.py": SPANS, "phrases.lbj": NO_OVERLAP}) / "phrases.lbj")
    spans, rng = importlib.import_module("spans"), random.Random(0)
    sentence = spans.Sentence(3)
    for start, end in itertools.combinations(range(4), 2):
        scores = {"NP": rng.uniform(0, 3), "VP": rng.uniform(0, 3), None: rng.uniform(0, 1)}
        sentence.chunks.append(spans.Chunk(sentence, sentence.words[start:end], scores))

    def worth(labels):
        pairs = list(zip(sentence.chunks, labels, strict=True))
        covered = [word for chunk, label in pairs if label for word in chunk.words]
        total = sum(math.exp(c.scores[k]) / sum(map(math.exp, c.scores.values())) for c, k in pairs)
        return total if len(covered) == len(set(covered)) else -1

    best = max(itertools.product(["NP", "VP", None], repeat=6), key=worth)
    assert list(map(program.Phrase, sentence.chunks)) == [each or "null" for each in best]
    assert program.Half(sentence.chunks[0]) == 0.5
    assert ["GLPK" in each.message for each in program.notices] == [True]


ROLES = """
from dataclasses import dataclass
import lbj_lang

@dataclass
class Verb:
    lemmaForm: str

@dataclass(eq=False)
class Argument:
    verb: Verb
    scores: dict

@dataclass
class Clause:
    candidates: list

class Frames:
    @staticmethod
    def getLegalArguments(lemma):
        return ["A0", "null"] if lemma == "sleep" else ["A0", "A1", "null"]

class Role(lbj_lang.Classifier):
    def scores(self, argument):
        return argument.scores
"""
LEGAL_ROLES = """
constraint Legal(Clause clause) {
  for (Iterator I = clause.candidates.iterator(); I.hasNext(); ) {
    LinkedList group = (LinkedList) I.next();
    String lemma = ((Argument) group.getFirst()).verb.lemmaForm;
    LinkedList allowed = Frames.getLegalArguments(lemma);
    forall (Argument each in group)
      exists (String type in allowed) Role(each) :: type; } }
constraint OneAgent(Clause clause) {
  forall (LinkedList group in clause.candidates)
    atmost 1 of (Argument each in group)
      Role(each) :: "A0"; }
inference Joint head Clause clause { subjectto { @Legal(clause) /\\ @OneAgent(clause); } }
"""


def test_roles_are_legal_and_not_repeated(project):
    program = lbj_lang.load(project({"roles.py": ROLES, "roles.lbj": LEGAL_ROLES}) / "roles.lbj")
    roles = importlib.import_module("roles")
    rows = [{"A0": 5, "A1": 4, "null": 0}, {"A0": 3, "A1": 0, "null": 1}]
    groups = [[roles.Argument(roles.Verb(verb), row) for row in rows] for verb in ("sleep", "see")]
    clause = roles.Clause(groups)
    solution = program.Joint.solve(clause)
    found = [[solution.value(program.Role, x) for x in group] for group in groups]
    assert found == [["A0", "null"], ["A1", "A0"]]
    assert (program.Legal(clause), program.OneAgent(clause)) == (True, False)


def test_only_the_modules_in_use_are_imported(project):
    files = {
        "spans.py": SPANS,
        "script.py": "class Other: ...\nraise SystemExit",
        "p.lbj": NO_OVERLAP,
    }
    lbj_lang.load(project(files) / "p.lbj")
    assert ("spans" in sys.modules, "script" in sys.modules) == (True, False)


def test_another_module_of_the_same_name_is_an_error_that_names_both(project):
    folder = project({"json.py": "class Thing: ...", "p.lbj": "real F(Thing t) <- { return 1; }"})
    with pytest.raises(lbj_lang.RunError, match=r"json\.py, since .*json.__init__\.py is already"):
        lbj_lang.load(folder / "p.lbj")


def test_a_java_class_cannot_run(project):
    folder = project(
        {"Token.java": "class Token {}", "p.lbj": "real F(Token t) <- { return t.n; }"}
    )
    with pytest.raises(lbj_lang.RunError, match="needs a Python class `Token`"):
        lbj_lang.load(folder / "p.lbj")


def test_an_argument_of_the_wrong_class_is_an_error(project):
    program = lbj_lang.load(project({"spans.py": SPANS, "p.lbj": NO_OVERLAP}) / "p.lbj")
    with pytest.raises(lbj_lang.RunError, match='expected a Chunk, but this is "text"'):
        program.Half("text")


def test_a_neighbours_declarations_run_and_only_their_own_errors_matter(project):
    files = {
        "p.lbj": "real F(Object x) <- { return G(x) + 1; }",
        "q.lbj": "real G(Object x) <- { return 1; }\nreal Broken(Object x) <- { return nope; }",
        "r.lbj": "real H(Object x) <- Broken",
    }
    folder = project(files)
    assert lbj_lang.load(folder / "p.lbj").F(0) == 2
    with pytest.raises(lbj_lang.ProgramError, match=r"q\.lbj:2"):
        lbj_lang.load(folder / "r.lbj")


ENUMS = """
import dataclasses, enum
class Plain(enum.Enum):
    PER = 1
class Mixed(str, enum.Enum):
    PER = "per"
class Count(enum.IntEnum):
    ONE = 1
@dataclasses.dataclass
class Token:
    plain: Plain = Plain.PER
    mixed: Mixed = Mixed.PER
    count: Count = Count.ONE
"""


def test_enums_compare_and_print_as_their_values_or_names(project):
    source = """discrete F(Token t) <- {
      switch (t.plain) { case PER: break; default: return "missed"; }
      return t.plain + " " + t.mixed + (t.mixed == "per") + (t.count == 1)
        + (t.plain == Plain.PER); }"""
    program = lbj_lang.load(project({"enums.py": ENUMS, "p.lbj": source}) / "p.lbj")
    assert program.F(sys.modules["enums"].Token()) == "PER pertruetruetrue"
