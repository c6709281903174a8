"""What LBJ's own keywords mean."""

from typing import NamedTuple

from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.base.spans import Span
from lbj_lang.syntax.grammar import load_grammar
from lbj_lang.syntax.recognition.recognizer import recognize
from lbj_lang.syntax.tokens import tokenize


class Keyword(NamedTuple):
    form: str
    meaning: str


_COUNT = "Holds if the formula holds for at {} m elements. With a weight, each counts that much."
_BY_WORDS = {
    "discrete": Keyword(
        'discrete{"a", "b"} F(T x) <- ...',
        "Declares a function that gives a label; with a list, only one of those. "
        "discrete[] gives several by position, and discrete% several by name.",
    ),
    "real": Keyword(
        "real F(T x) <- ...",
        "Declares a function that gives a number. "
        "real[] gives several by position, and real% several by name.",
    ),
    "mixed": Keyword(
        "mixed% F(T x) <- A, B",
        "Declares a function that gathers discrete and real features from other functions.",
    ),
    "constraint": Keyword(
        "constraint C(T x) { ... }",
        "Declares a constraint: all the formulas that its body states. @C(x) invokes it.",
    ),
    "inference head": Keyword(
        "inference Joint head T x { subjectto { ... } }",
        "Declares a search for the best labels of one head's objects that obey the constraints.",
    ),
    "cached": Keyword("cached", "Keeps each thread's last result, by the object's identity."),
    "cachedin": Keyword(
        "cachedin x.field",
        "Keeps the result in that field. A field that is already set is returned as it is.",
    ),
    "cachedinmap": Keyword("cachedinmap", "Keeps results in a weak map, by equality."),
    "scores": Keyword(
        "scores { return ...; }",
        "Gives a score for each label. The value is the top label, unless inference changes it.",
    ),
    "sense": Keyword(
        "sense value;\nsense name : value;",
        "Gives one feature: the next of an array, or a named one of a generator.",
    ),
    "senseall": Keyword("senseall xs;", "Senses each element of a collection, or entry of a map."),
    "learn end": Keyword(
        "learn Label using Features ... end",
        "Defines a function that is trained to give what Label gives.",
    ),
    "using": Keyword("using A, B", "The features that the learner sees."),
    "from rounds": Keyword(
        "from data n rounds", "The training examples, and the number of passes: 1 by default."
    ),
    "with": Keyword(
        "with new Algorithm(...)\nwith Learner { parameter = value; }",
        "The algorithm that learns a function, or that solves an inference.",
    ),
    "encoding": Keyword('encoding "UTF-8"', "The charset of the features' strings."),
    "testFrom": Keyword(
        "testFrom data", "A learner's test examples, or an inference's default heads."
    ),
    "evaluate": Keyword(
        "evaluate valueOf(x, candidates)",
        "What the function gives in the place of its top label. Inference ignores it.",
    ),
    "cval": Keyword(
        'cval k "sequential"',
        "Cross-validates in k folds, then trains on all the examples. "
        "The policy is sequential, kth, random or manual.",
    ),
    "alpha": Keyword("alpha 0.05", "Cross-validation reports an interval at the level 1 - alpha."),
    "testingMetric": Keyword(
        "testingMetric new Accuracy()", "What cval or testFrom measures. Higher is better."
    ),
    "preExtract": Keyword(
        "preExtract true", "Whether features are extracted once, or afresh in each round."
    ),
    "prune": Keyword(
        'prune "global" "count" 2',
        "Drops rare features. The scope is global or perClass, and the limit a count or a percent.",
    ),
    "progressOutput": Keyword("progressOutput n", "Reports progress after every n examples."),
    "subjectto": Keyword("subjectto { ... }", "The constraints that the inference enforces."),
    "normalizedby": Keyword(
        "F normalizedby new Softmax()",
        "Maps the scores of F before they are summed; without F, those of every other function.",
    ),
    "predict on against": Keyword(
        "predict F on xs against Gold;",
        "Labels these objects even if no constraint mentions them. "
        "lbj run compares the labels with Gold, or with F's own labeler.",
    ),
    "forall in": Keyword(
        "forall (T x in xs) formula", "Holds if the formula holds for every element."
    ),
    "exists": Keyword("exists (T x in xs) formula", "Holds if the formula holds for an element."),
    "atleast": Keyword("atleast m of (T x in xs) formula", _COUNT.format("least")),
    "atmost of weight": Keyword(
        "atmost m of (T x in xs) weight w : formula", _COUNT.format("most")
    ),
    "soft": Keyword(
        "soft cost : formula;",
        "The formula may be broken, at that cost. Under leading foralls, each element pays.",
    ),
}
KEYWORDS = {word: each for words, each in _BY_WORDS.items() for word in words.split()}


def keyword_at(scope: FileScope, offset: int) -> tuple[Span, Keyword] | None:
    """None where the word is an ordinary name, as each of them may be."""
    chunks = reversed(scope.program.parsed.chunks)
    start, chunk = next(each for each in chunks if each[0] <= offset)
    tokens = tokenize(chunk.text).tokens
    touched = (each for each in tokens if each.span.covers(offset - start))
    if token := next((each for each in touched if each.text in KEYWORDS), None):
        recognize(chunk.text, tokens, load_grammar().empty_stack())
        if token.kind == token.text:
            return token.span.shifted(start), KEYWORDS[token.text]
    return None
