"""From a `learn` expression to its object."""

from __future__ import annotations

import math
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.fingerprints import Dependencies
from lbj_lang.analysis.parameter_sets import MOST_COMBINATIONS, values_of
from lbj_lang.analysis.symbols import ClassType, HostClass
from lbj_lang.base.errors import RunError
from lbj_lang.base.model_paths import model_path, models_folder
from lbj_lang.base.references import load_reference
from lbj_lang.base.results import Kind, Result
from lbj_lang.compiler.bodies.frame import Frame
from lbj_lang.compiler.encoders import FusedFeatures
from lbj_lang.compiler.functions import ValueCompiler
from lbj_lang.compiler.hosts import as_imported
from lbj_lang.compiler.learners import ChoiceCompiler
from lbj_lang.learning.algorithms.adapters import as_algorithm
from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.algorithms.regression import StochasticGradientDescent
from lbj_lang.learning.algorithms.units import SparseNetworkLearner, SparseWinnow
from lbj_lang.learning.extraction import Extractor
from lbj_lang.learning.learned import Learned
from lbj_lang.learning.recipe import Choice, ParameterSet, Pruning, Recipe
from lbj_lang.learning.storage.store import Store
from lbj_lang.library.model import LibraryClass
from lbj_lang.program.sources import DataSource
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Function, Header
from lbj_lang.runtime.learners import Learner
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.program.building.assembly import Assembly


class LearnerBuilder:
    def __init__(
        self, assembly: Assembly, checked: CheckedDeclaration, header: Header, node: nodes.Learn
    ) -> None:
        self._assembly, self._checked, self._header, self._node = assembly, checked, header, node
        self._dependencies = Dependencies(checked, assembly.checked)
        tuned = (each for each in node.clauses if not isinstance(each, nodes.Using))
        self._sets = [
            each for clause in tuned for each in clause.walk() if isinstance(each, nodes.Tuned)
        ]

    def build(self, part: Callable[[nodes.FunctionExpression], Function]) -> Learned:
        node, assembly = self._node, self._assembly
        features = next(
            part(each.features) for each in node.clauses if isinstance(each, nodes.Using)
        )
        labeler = part(node.labeler) if node.labeler else None
        extractor = Extractor(self._header, labeler, features, FusedFeatures(features))
        recipe = self._recipe()
        learned = Learned(
            self._header, extractor, recipe, self._store(recipe), assembly.forget_results
        )
        for clause in node.clauses:
            if isinstance(clause, nodes.Setting) and clause.keyword == "evaluate":
                compiler = ValueCompiler(self._checked, assembly.namespace)
                learned.predict_by(compiler.evaluation(clause.values[0], learned))
        return learned

    def _store(self, recipe: Recipe) -> Store:
        assembly, symbol, header = self._assembly, self._checked.symbol, self._header
        nested = list(assembly.learners.get(symbol, ()))

        def used() -> dict[str, Store]:
            learners = [
                each for other in self._dependencies.learners for each in assembly.learners[other]
            ]
            return {each.header.owner: each.store for each in learners + nested}

        folder = assembly.settings.models
        if folder is None and symbol.path.suffix:
            folder = models_folder(symbol.path)
        return Store(
            header.name,
            header.position,
            folder and model_path(folder, header.package, header.name),
            symbol.path.parent,
            lambda: self._dependencies.digests(assembly.settings.properties, as_imported),
            list(self._dependencies.modules),
            used,
            recipe.source is not None,
        )

    def _recipe(self) -> Recipe:
        checked, namespace = self._checked, self._assembly.namespace
        recipe = Recipe(
            self._algorithm(),
            sets=[
                ParameterSet(self._name_of(each), values_of(each, checked.facts))
                for each in self._sets
            ],
            is_recursive=self._dependencies.is_recursive,
        )
        if math.prod(len(each.values) for each in recipe.sets) > MOST_COMBINATIONS:
            message = f"the parameter sets give more than {MOST_COMBINATIONS:,} combinations"
            raise RunError(message, checked.position(self._sets[0]))
        for clause in self._node.clauses:
            if isinstance(clause, nodes.From):
                recipe.source = DataSource(clause.source, checked, namespace).open
                recipe.rounds = self._compiler().value(clause.rounds) if clause.rounds else None
            elif isinstance(clause, nodes.Setting):
                self._apply(clause, recipe)
        return recipe

    def _apply(self, clause: nodes.Setting, recipe: Recipe) -> None:
        checked, namespace = self._checked, self._assembly.namespace
        values: list[Any] = [each and each.value for each in map(literal_value, clause.values)]
        match clause.keyword:
            case "testFrom":
                recipe.test_source = DataSource(clause.values[0], checked, namespace).open
            case "testingMetric":
                recipe.metric = ValueCompiler(checked, namespace).constant(clause.values[0])
            case "cval":
                recipe.folds, recipe.policy = values[0], values[-1] if values[1:] else recipe.policy
            case "alpha":
                recipe.alpha = values[0]
            case "preExtract":
                recipe.extracts_once = values[0] not in (False, "false", "none")
            case "prune":
                recipe.prunings.append(
                    Pruning(values[0] == "perClass", values[1] == "percent", values[2])
                )
            case "progressOutput":
                recipe.progress_every = values[0]

    def _algorithm(self) -> Callable[[Choice], Algorithm]:
        result, place = self._header.result, self._header.position
        make: Callable[[Choice], object] = lambda _: _default(result)  # noqa: E731
        for clause in self._node.clauses:
            if isinstance(clause, nodes.With):
                make, place = self._compiler().value(clause.value), self._checked.position(clause)
            elif isinstance(clause, nodes.WithBlock):
                make, place = self._from_block(clause), self._checked.position(clause)

        def algorithm(choice: Choice) -> Algorithm:
            try:
                made = as_algorithm(make(choice)).fresh()
                if (made.result.kind, made.result.shape) != (result.kind, result.shape):
                    raise RunError(
                        f"this learner gives `{made.result}`, but `{result}` is declared"
                    )
            except Exception as error:
                reraise(error, place)
            return made

        return algorithm

    def _from_block(self, clause: nodes.WithBlock) -> Callable[[Choice], object]:
        type, frame = (
            self._checked.facts.types[clause.type],
            Frame(self._checked, self._assembly.namespace),
        )
        assert isinstance(type, ClassType)
        learner: Any
        if isinstance(type.symbol, LibraryClass) and type.symbol.instances:
            learner = load_reference(type.symbol.instances[0])
        elif isinstance(type.symbol, HostClass):
            learner = frame.host(type.symbol, clause.type)
        else:
            raise frame.cannot_run(type.symbol, clause.type)
        assign = self._compiler().block(clause.body)

        def make(choice: Choice) -> object:
            if issubclass(learner, Algorithm):
                assign(choice, parameters := learner.Parameters())
                return learner(parameters)
            if issubclass(learner, Learner):
                assign(choice, instance := learner())
                return instance
            assign(choice, keywords := SimpleNamespace())
            return learner(**vars(keywords))

        return make

    def _name_of(self, tuned: nodes.Expression) -> str:
        """What the tuning table calls a set."""
        checked = self._checked
        for node in self._node.walk():
            match node:
                case nodes.From(rounds=rounds) if rounds is tuned:
                    return "rounds"
                case nodes.Assign(target=target, value=value) if value is tuned:
                    name = checked.text(target)
                case nodes.Declarator(name=target, value=value) if value is tuned:
                    name = checked.text(target)
                case nodes.New(arguments=arguments) if tuned in arguments:
                    heading = getattr(checked.facts.members.get(node), "heading", None)
                    at = arguments.index(tuned)
                    name = (
                        heading.parameters[at][1] if heading else f"{checked.text(node.type)}[{at}]"
                    )
                case _:
                    continue
            return name
        return checked.text(tuned)

    def _compiler(self) -> ChoiceCompiler:
        return ChoiceCompiler(self._checked, self._assembly.namespace, self._sets)


def _default(result: Result) -> Algorithm:
    if result.kind is Kind.REAL:
        return StochasticGradientDescent()
    return SparseNetworkLearner(SparseWinnow(1.35, 0.8, 4, 1))
