"""Learners and testing metrics."""

from typing import NamedTuple

from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.library.model import LibraryClass, Member, Role


class _Field(NamedTuple):
    """A learner's parameter: a field of its `Parameters`, and perhaps a constructor's argument."""

    type: str
    name: str
    default: str
    doc: str


def _rate(default: str, name: str = "learningRate") -> _Field:
    return _Field("double", name, default, "The size of an update.")


def _threshold(default: str) -> _Field:
    return _Field("double", "threshold", default, "The least score that predicts positive.")


def _initial(default: str) -> _Field:
    return _Field("double", "initialWeight", default, "Each weight, and the bias, at the start.")


_MARGINS = (
    _Field("double", "positiveThickness", "0", "The margin that a positive example needs."),
    _Field("double", "negativeThickness", "0", "The margin that a negative example needs."),
)
_THICKNESS = _Field("double", "thickness", "0", "Added to both margins.")
_UNIT_FIELDS = (_rate("0.1"), _threshold("0"), *_MARGINS, _THICKNESS, _initial("0"))
_AVERAGED = "a SparseAveragedPerceptron"
_BASE_UNIT = _Field("LinearThresholdUnit", "baseLTU", _AVERAGED, "Copied for each label.")
_ACCURACY = "lbj_lang.learning.evaluation:Accuracy"
_UNIT = "LinearThresholdUnit"


_MODULES = {
    "Learner": "base",
    **dict.fromkeys(("SparseMIRA", "NaiveBayes"), "multiclass"),
    **dict.fromkeys(("StochasticGradientDescent", "AdaGrad"), "regression"),
    **dict.fromkeys(("AdaBoost", "MuxLearner"), "ensembles"),
    "SupportVectorMachine": "estimators",
}


def _implementation(name: str) -> str:
    own = "Algorithm" if name == "Learner" else name
    return f"lbj_lang.learning.algorithms.{_MODULES.get(name, 'units')}:{own}"


def _parameters(name: str, fields: tuple[_Field, ...], base: str | None) -> LibraryClass:
    members = (
        Member(f"{each.type} {each.name}", f".{each.name}", f"{each.doc} Default: {each.default}.")
        for each in fields
    )
    return LibraryClass(
        f"{name}.Parameters",
        "lbj",
        f"The settings of a {name}. A `with {name} {{ ... }}` block assigns these fields.",
        (Member("Parameters()", f"{_implementation(name)}.Parameters"), *members),
        supertypes=(f"{base}.Parameters",) if base else (),
    )


def _learner(
    name: str, doc: str, *arguments: _Field, fields: tuple[_Field, ...] = (), base: str = "Learner"
) -> tuple[LibraryClass, LibraryClass]:
    """Trailing arguments are optional, and a `Parameters` may stand for them all."""
    listed = [f"{each.type} {each.name}" for each in arguments]
    lists = [", ".join(listed[:count]) for count in range(len(listed) + 1)]
    constructors = (
        Member(f"{name}({each})", _implementation(name))
        for each in [*lists, f"{name}.Parameters p"]
    )
    learner = LibraryClass(
        name,
        "lbj",
        doc,
        tuple(constructors),
        supertypes=(base,),
        instances=(_implementation(name),),
        role=Role.LEARNER,
    )
    return learner, _parameters(name, (*arguments, *fields), base)


CLASSES = (
    LibraryClass(
        "Learner",
        "lbj",
        "A function that is learned from examples.",
        (
            Member(
                "static boolean isTraining",
                ".isTraining",
                "Whether its own data is being trained on.",
            ),
            Member(
                "static Learner getInstance()",
                ".getInstance",
                "The model that all its handles share.",
            ),
            Member(
                "void learn(Object x)", ".learn", "Trains on one example, or on an array of them."
            ),
            Member(
                "void doneLearning()", ".doneLearning", "Ends training. A batch learner trains now."
            ),
            Member("void forget()", ".forget", "Discards all that was learned."),
            Member("void save()", ".save", "Writes the model to its file."),
            Member(
                "Classifier getLabeler()", ".getLabeler", "The function that gives the gold label."
            ),
            Member(
                "Classifier getExtractor()",
                ".getExtractor",
                "The function that gives the features.",
            ),
            Member(
                "String valueOf(Object x, Object candidates)",
                ".valueOf",
                "The best known label among the candidates. With no candidates, the best of all.",
            ),
        ),
        supertypes=("Classifier",),
        role=Role.LEARNER,
    ),
    _parameters(
        "Learner",
        (
            _Field("int", "rounds", "1", "The number of passes over the data."),
            _Field("double", "featurePruningThreshold", "1e-6", "Accepted for existing programs."),
        ),
        None,
    ),
    LibraryClass(
        _UNIT,
        "lbj",
        "A linear learner of two labels, of which the second is positive.",
        supertypes=("Learner",),
        role=Role.LEARNER,
    ),
    _parameters(_UNIT, _UNIT_FIELDS, "Learner"),
    *_learner(
        "SparsePerceptron",
        "The perceptron: on an error, adds the example to the weights.",
        *(_rate("0.1"), _threshold("0"), *_MARGINS),
        base=_UNIT,
    ),
    *_learner(
        "SparseAveragedPerceptron",
        "A perceptron that predicts with the mean of its weights over all examples seen.",
        *(_rate("0.1"), _threshold("0"), *_MARGINS),
        base="SparsePerceptron",
    ),
    *_learner(
        "SparseWinnow",
        "Winnow: on an error, multiplies the weights of the example's features.",
        _Field("double", "learningRate", "2", "The factor that promotes a weight."),
        _Field("double", "beta", "1 / learningRate", "The factor that demotes a weight."),
        *(_threshold("16"), *_MARGINS),
        fields=(_initial("1"),),
        base=_UNIT,
    ),
    *_learner(
        "PassiveAggressive",
        "On an error, makes the least change that gives the example a margin of 1.",
        *(_threshold("0"), *_MARGINS),
        base=_UNIT,
    ),
    *_learner(
        "BinaryMIRA",
        "The margin-infused relaxed algorithm, for two labels.",
        _rate("1"),
        _Field("double", "beta", "2", "Twice the margin that it aims at."),
        base=_UNIT,
    ),
    *_learner(
        "SparseConfidenceWeighted",
        "Keeps a variance for each weight, and moves the uncertain ones most.",
        _Field("double", "confidence", "2", "How sure an update makes it of the example."),
        _Field("double", "initialVariance", "1", "The variance of an unseen feature."),
        base=_UNIT,
    ),
    *_learner("SparseNetworkLearner", "One against all: a unit for each label.", _BASE_UNIT),
    *_learner(
        "MultiLabelLearner",
        "A unit for each label. It gives every label whose score is at least 0.",
        _BASE_UNIT,
        base="SparseNetworkLearner",
    ),
    *_learner("SparseMIRA", "The margin-infused relaxed algorithm, with a vector for each label."),
    *_learner(
        "NaiveBayes",
        "Naive Bayes over feature counts.",
        _Field("double", "smoothing", "-15", "The log probability of an unseen feature."),
    ),
    *_learner("StochasticGradientDescent", "Least-squares regression.", _rate("0.1")),
    *_learner(
        "AdaGrad",
        "Hinge loss on the labels -1 and 1, with a step size for each feature.",
        _rate("0.1", "learningRateP"),
        fields=(_Field("String", "lossFunctionP", '"hinge"', "Accepted for existing programs."),),
    ),
    *_learner(
        "SupportVectorMachine",
        "A linear support vector machine, trained on all examples at once.",
        _Field("double", "C", "1", "The cost of an error."),
        _Field("double", "epsilon", "0.1", "The tolerance at which training stops."),
        _Field("double", "bias", "1", "The value of the bias feature; negative for none."),
        _Field(
            "String",
            "solverType",
            '"L2LOSS_SVM"',
            "L2LOSS_SVM, L2LOSS_SVM_DUAL, L1LOSS_SVM_DUAL, L2_LR or MCSVM_CS.",
        ),
    ),
    *_learner(
        "AdaBoost",
        "A weighted vote of weak learners, for two labels.",
        _Field("Learner", "weakLearner", _AVERAGED, "Copied for each round."),
        _Field("int", "rounds", "10", "The number of weak learners."),
    ),
    *_learner(
        "MuxLearner",
        "The first feature selects a copy of another learner, which sees the rest.",
        _Field("Learner", "baseLearner", "a SparseNetworkLearner", "Copied for each selector."),
        _Field("String", "defaultPrediction", "null", "The label for an unseen selector."),
    ),
    LibraryClass(
        "TestingMetric",
        "lbj",
        "Scores a learner in cross-validation and tuning. Higher is better.",
        (Member("double test(Classifier classifier, Classifier oracle, Object data)", ".test"),),
        role=Role.METRIC,
    ),
    LibraryClass(
        "Accuracy",
        "lbj",
        "The share of examples that get the gold label. The default metric.",
        (Member("Accuracy()", _ACCURACY), Member("Accuracy(boolean print)", _ACCURACY)),
        supertypes=("TestingMetric",),
        role=Role.METRIC,
    ),
    LibraryClass(
        "TestDiscrete",
        "lbj",
        "Precision, recall and F1 for each label.",
        (
            Member("TestDiscrete()", None),
            Member(
                "static TestDiscrete testDiscrete(Classifier classifier, Classifier oracle, "
                "Object data)",
                None,
            ),
            Member("void addNull(String label)", None, "Leaves a label out of the overall row."),
        ),
    ),
)

_OUTPUTS = {
    "MultiLabelLearner": Result(Kind.DISCRETE, Shape.GENERATOR),
    "StochasticGradientDescent": Result(Kind.REAL),
    "AdaGrad": Result(Kind.REAL),
}

BINARY_LEARNERS = (_UNIT, "AdaBoost")
"""These, and the classes that extend them, tell only two labels apart."""


def output_of(learner: LibraryClass) -> Result:
    return _OUTPUTS.get(learner.name, Result(Kind.DISCRETE))
