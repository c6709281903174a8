"""Functions as objects: what `F.m()` and `new F().m()` may call."""

from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.library.model import LibraryClass, Member

VALUE_METHODS = {
    "discreteValue": Result(Kind.DISCRETE),
    "realValue": Result(Kind.REAL),
    "discreteValueArray": Result(Kind.DISCRETE, Shape.ARRAY),
    "realValueArray": Result(Kind.REAL, Shape.ARRAY),
}
"""An external function that has no `scores` defines one of these, which fixes its result."""

CLASSES = (
    LibraryClass(
        "Classifier",
        "lbj",
        "Any function or constraint, declared or external.",
        (
            Member("String discreteValue(Object x)", ".discreteValue", "The label of x."),
            Member("double realValue(Object x)", ".realValue", "The number for x."),
            Member("String[] discreteValueArray(Object x)", ".discreteValueArray"),
            Member("double[] realValueArray(Object x)", ".realValueArray"),
            Member("? featureValue(Object x)", ".featureValue", "The one feature of x."),
            Member("? classify(Object x)", ".classify", "The list of all features of x."),
            Member("String[] allowableValues()", ".allowableValues", "The declared labels."),
            Member("ScoreSet scores(Object x)", ".scores", "A scored function's scores for x."),
            Member("String name", ".name"),
        ),
        instances=("lbj_lang.runtime.functions:Function",),
    ),
    LibraryClass(
        "ScoreSet",
        "lbj",
        "A map from label to score.",
        (
            Member("ScoreSet()", "builtins:dict"),
            Member(
                "String highScoreValue()",
                "lbj_lang.runtime.scores:high_score_value",
                "The top label. A tie goes to the alphabetically first.",
            ),
            Member("List<String> values()", "builtins:sorted", "The labels, in order."),
        ),
        supertypes=("Map<String, Double>",),
    ),
)
