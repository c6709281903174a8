"""scikit-learn: any estimator, and LIBLINEAR as the support vector machine."""

import warnings
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

import numpy as np

from lbj_lang.base.errors import RunError
from lbj_lang.base.extras import optional
from lbj_lang.base.results import Kind, Result
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.learning.algorithms.base import Algorithm, BatchAlgorithm, Scores, State, opposed
from lbj_lang.learning.algorithms.linear import Linear
from lbj_lang.learning.algorithms.table import dot
from lbj_lang.learning.examples import BIAS, Array, Example, Examples
from lbj_lang.runtime.jdk.text import to_text

_TRUSTED = ("sklearn", "numpy", "scipy")
_SOLVERS: dict[str, tuple[str, str, dict[str, object]]] = {
    "L2LOSS_SVM": ("svm", "LinearSVC", {"dual": False}),
    "L2LOSS_SVM_DUAL": ("svm", "LinearSVC", {"dual": True}),
    "L1LOSS_SVM_DUAL": ("svm", "LinearSVC", {"dual": True, "loss": "hinge"}),
    "MCSVM_CS": ("svm", "LinearSVC", {"multi_class": "crammer_singer"}),
    "L2_LR": ("linear_model", "LogisticRegression", {"solver": "liblinear"}),
}


class Estimator(BatchAlgorithm):
    """Its scores are its probabilities, or else its decision function."""

    def __init__(self, estimator: Any) -> None:
        # `Map.of` gives a map that cannot be copied.
        given = estimator.get_params().items()
        estimator.set_params(
            **{key: dict(each) for key, each in given if isinstance(each, MappingProxyType)}
        )
        self._prototype = estimator
        optional("skops.io")  # to say so before training, if it is missing
        tags = optional("sklearn.utils").get_tags(estimator)
        self._takes_sparse = tags.input_tags.sparse
        self.result = Result(Kind.REAL if tags.estimator_type == "regressor" else Kind.DISCRETE)
        super().__init__()

    def reset(self) -> None:
        super().reset()
        self._estimator = estimator = optional("sklearn.base").clone(self._prototype)
        # Training must be repeatable.
        seeds = (key for key, value in estimator.get_params().items() if value is None)
        estimator.set_params(**{key: 0 for key in seeds if key.endswith("random_state")})
        self._labels: tuple[str, ...] = ()
        self._width = 0

    def fit(self, examples: Examples) -> None:
        self._width, targets = examples.width, examples.targets
        if self.result.kind is Kind.DISCRETE:
            present, targets = np.unique(targets, return_inverse=True)
            self._labels = tuple(examples.labels[int(each)] for each in present)
            self._number_class_weights()
        self._estimator.fit(
            self._input(examples.starts, examples.columns, examples.strengths), targets
        )

    def scores(self, example: Example) -> Scores:
        estimator, x = self._estimator, self._row(example)
        if hasattr(estimator, "predict_proba"):
            return self._labels, estimator.predict_proba(x)[0].tolist()
        if not hasattr(estimator, "decision_function"):
            return self._labels, (np.arange(len(self._labels)) == estimator.predict(x)[0]).astype(
                float
            ).tolist()
        margins = estimator.decision_function(x)[0]
        return (
            (self._labels, margins.tolist())
            if margins.ndim
            else opposed(self._labels, float(margins))
        )

    def predict(self, example: Example) -> Any:
        if self.result.kind is Kind.REAL:
            return float(self._estimator.predict(self._row(example))[0])
        return super().predict(example)

    def state(self) -> State:
        saved = optional("skops.io").dumps(self._estimator)
        return {"labels": self._labels, "width": self._width, "estimator": saved}

    def restore(self, state: State) -> None:
        """The file may name only scikit-learn's types, and those of the program's own estimator."""
        skops = optional("skops.io")
        parts = (self._prototype, *self._prototype.get_params().values())
        own = (type(each).__module__.partition(".")[0] for each in parts if hasattr(each, "fit"))
        packages, types = {*_TRUSTED, *own}, skops.get_untrusted_types(data=state["estimator"])
        if foreign := [each for each in types if each.partition(".")[0] not in packages]:
            raise RunError(f"the model holds a `{foreign[0]}`, which is not safe to load")
        self._estimator = skops.loads(state["estimator"], trusted=types)
        self._labels, self._width = state["labels"], state["width"]

    def _number_class_weights(self) -> None:
        """The estimator knows the labels only by number."""
        for key, weights in self._estimator.get_params().items():
            if key.endswith("class_weight") and isinstance(weights, dict):
                named = {to_text(label): weight for label, weight in weights.items()}
                numbered = {at: named.get(label, 1.0) for at, label in enumerate(self._labels)}
                self._estimator.set_params(**{key: numbered})

    def _row(self, example: Example) -> Any:
        columns, strengths = example
        return self._input(
            np.array([0, len(columns)]),
            np.array(columns),
            np.array(strengths or [1.0] * len(columns)),
        )

    def _input(self, starts: Array, columns: Array, strengths: Array) -> Any:
        matrix = _matrix(starts, columns, strengths, self._width)
        return matrix if self._takes_sparse else matrix.toarray()


class SupportVectorMachine(BatchAlgorithm, Linear):
    """It keeps only the weights, so predicting needs no scikit-learn."""

    @dataclass
    class Parameters(Algorithm.Parameters):
        C: float = 1.0
        epsilon: float = 0.1
        bias: float = 1.0
        solverType: str = "L2LOSS_SVM"

    ARGUMENTS = ("C", "epsilon", "bias", "solverType")

    def reset(self) -> None:
        BatchAlgorithm.reset(self)
        Linear.reset(self)
        if (solver := self.parameters.solverType) not in _SOLVERS:
            hint = did_you_mean(solver, _SOLVERS, '"') or f"the types are {', '.join(_SOLVERS)}"
            raise RunError(f"there is no solver type `{solver}`", hint=hint)

    def fit(self, examples: Examples) -> None:
        targets = self.numbered(examples)
        weights = self.weights.grown(examples.width, len(self.labels))
        if len(self.labels) < 2:
            return
        x = _matrix(examples.starts, examples.columns, examples.strengths, examples.width)
        if len(self.labels) == 2:
            weights[:, 1:] = self._solved(x, targets)
            weights[:, 0] = -weights[:, 1]
        elif self.parameters.solverType == "L2_LR":  # scikit-learn leaves one-against-all to us
            for label in range(len(self.labels)):
                weights[:, label : label + 1] = self._solved(x, targets == label)
        else:
            weights[:] = self._solved(x, targets)

    def scores(self, example: Example) -> Scores:
        return self.labels, dot(self.weights.values, example).tolist()

    def _solved(self, x: Any, targets: Array) -> Array:
        settings = self.parameters
        module, name, options = _SOLVERS[settings.solverType]
        bias = (
            {"intercept_scaling": settings.bias} if settings.bias > 0 else {"fit_intercept": False}
        )
        solver = getattr(optional(f"sklearn.{module}"), name)
        estimator = solver(C=settings.C, tol=settings.epsilon, random_state=0, **bias, **options)
        with warnings.catch_warnings():
            # It would advise raising a limit that a program cannot reach.
            warnings.simplefilter("ignore", optional("sklearn.exceptions").ConvergenceWarning)
            warnings.simplefilter("ignore", FutureWarning)  # likewise for our use of LIBLINEAR
            estimator.fit(x, targets)
        intercepts = np.zeros((BIAS + 1, len(estimator.coef_)))
        intercepts[BIAS] = estimator.intercept_
        return np.concatenate((intercepts, estimator.coef_.T))


def _matrix(starts: Array, columns: Array, strengths: Array, width: int) -> Any:
    """Without the bias, which estimators add for themselves."""
    arrays = strengths, columns.astype(np.int32), starts.astype(np.int32)
    matrix = optional("scipy.sparse").csr_matrix(arrays, (len(starts) - 1, width))[:, BIAS + 1 :]
    matrix.sum_duplicates()
    return matrix
