"""From an inference's declaration to its object."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.symbols import ClassType
from lbj_lang.base.errors import Notice, RunError
from lbj_lang.compiler.constraints.compiler import ConstraintCompiler
from lbj_lang.compiler.functions import ValueCompiler
from lbj_lang.inference import plugins
from lbj_lang.library.model import LibraryClass
from lbj_lang.program.inferences import Inference, Prediction
from lbj_lang.program.sources import DataSource
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Scorer
from lbj_lang.runtime.normalizers import Normalizer
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.program.building.assembly import Assembly

_T = TypeVar("_T")


class InferenceBuilder:
    def __init__(self, assembly: Assembly, checked: CheckedDeclaration) -> None:
        self._assembly = assembly
        self._checked = checked

    def build(self) -> Inference:
        assembly, checked = self._assembly, self._checked
        assert isinstance(checked.node, nodes.InferenceDeclaration)
        predictions, source, algorithm = [], None, None
        normalizers: dict[Scorer | None, Normalizer] = {}
        for clause in checked.node.clauses:
            match clause:
                case nodes.SubjectTo():
                    body = ConstraintCompiler(checked, assembly.namespace).body(clause.body)
                case nodes.Predict():
                    predictions.append(self._prediction(clause))
                case nodes.NormalizedBy():
                    scorer = (
                        assembly.named(clause.function, checked).scorer if clause.function else None
                    )
                    normalizers[scorer] = self._made(clause.value, Normalizer)
                case nodes.Setting(values=[heads]):
                    source = DataSource(heads, checked, assembly.namespace)
                case nodes.With():
                    algorithm = self._algorithm(clause.value)
        return Inference(
            assembly.header(checked),
            body,
            predictions,
            normalizers,
            source,
            assembly,
            algorithm,
        )

    def _prediction(self, clause: nodes.Predict) -> Prediction:
        assembly, checked = self._assembly, self._checked
        function = assembly.named(clause.function, checked)
        objects = ValueCompiler(checked, assembly.namespace).elements(clause.objects)
        gold = assembly.named(clause.gold, checked) if clause.gold else function.labeler
        return Prediction(function, objects, gold)

    def _made(self, node: nodes.New, base: type[_T]) -> _T:
        make = ValueCompiler(self._checked, self._assembly.namespace).constant(node)
        try:
            if not isinstance(made := make(), base):
                raise RunError(f"`{type(made).__name__}` must extend `lbj_lang.{base.__name__}`")
        except Exception as error:
            reraise(error, self._checked.position(node))
        return made

    def _algorithm(self, node: nodes.New) -> plugins.Inference | None:
        """None for the exact search."""
        type, position = self._checked.facts.types.get(node), self._checked.position(node)
        if not (isinstance(type, ClassType) and isinstance(type.symbol, LibraryClass)):
            return self._made(node, plugins.Inference)
        names = [
            each.type.name.parts[-1].text for each in node.walk() if isinstance(each, nodes.New)
        ]
        if names[-1] != "ILPInference":
            solver = self._assembly.settings.solver
            message = f"the exact search runs on the solver `{solver}`, in place of `{names[-1]}`"
            if all(each.message != message for each in self._assembly.notices):
                self._assembly.notices.append(Notice(message, position, is_warning=False))
        return None
