"""Builds each declaration's object, once, when it is first needed."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.fingerprints import Dependencies
from lbj_lang.analysis.symbols import ArrayType, Declared, HostClass, Signature, Symbol
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.errors import Notice, ProgramError
from lbj_lang.base.results import Kind, Result
from lbj_lang.base.spans import Position
from lbj_lang.compiler.bodies.frame import Frame
from lbj_lang.compiler.constraints.compiler import ConstraintCompiler
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.program.answers.review import LabelCensus
from lbj_lang.program.building.functions import FunctionBuilder
from lbj_lang.program.building.inferences import InferenceBuilder
from lbj_lang.program.inferences import Inference
from lbj_lang.program.settings import Settings
from lbj_lang.runtime.caches import Cached, CachedInField
from lbj_lang.runtime.external import external
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Function, Header
from lbj_lang.runtime.problem import Constraint
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.learning.learned import Learned


class Assembly:
    def __init__(self, workspace: Workspace, settings: Settings, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self.settings = settings
        self.namespace = Namespace(self.function, settings.properties)
        self.notices: list[Notice] = []
        self.inferences: dict[Symbol, Inference] = {}
        self.learners: dict[Symbol, list[Learned]] = {}
        self._errors_by_file: dict[Path, list[Diagnostic]] = {}
        self.fields: list[tuple[CheckedDeclaration, CachedInField]] = []
        self.caches: list[Cached] = []
        self._checked: dict[Symbol, CheckedDeclaration] = {}
        self.functions: dict[Symbol, Function] = {}
        self.workspace = workspace
        self.model_changes = 0
        self.census_elsewhere = LabelCensus()
        """What workers have seen."""
        self.unsent: dict[str, Notice] = {}
        """By declaration, why workers did not get all of its work."""

    def function(self, symbol: Symbol) -> Function:
        if symbol not in self.functions:
            self.functions[symbol] = self._build(symbol)
        return self.functions[symbol]

    def finish(self) -> None:
        """Builds all that is still referred to, and tells learners where their answers are kept."""
        self.namespace.bind()
        for checked, field in self.fields if self.learners else ():
            for symbol in {checked.symbol, *Dependencies(checked, self.checked).mentioned()}:
                for learned in self.learners.get(symbol, ()):
                    learned.fields.append(field)
                    field.may_hold_gold = True
        for learners in self.learners.values():
            for learned in learners:
                learned.store.take_fingerprints()

    def forget_results(self) -> None:
        """Whatever was worked out with a model that has since changed."""
        self.model_changes += 1
        for inference in self.inferences.values():
            inference.forget()
        for cache in self.caches:
            cache.clear()

    def warn_unsent(self, header: Header, noun: str, cause: str) -> None:
        message = (
            f"{noun}s of `{header.name}` were not done by workers, as pickling failed: {cause}"
        )
        self.unsent.setdefault(header.owner, Notice(message, header.position))

    def named(self, name: nodes.QualifiedName, checked: CheckedDeclaration) -> Function:
        return self.function(self.runnable(name, checked))

    def runnable(self, name: nodes.QualifiedName, checked: CheckedDeclaration) -> Symbol:
        symbol = checked.facts.symbols[name]
        if not isinstance(symbol, Declared | HostClass):
            raise Frame(checked, self.namespace).cannot_run(symbol, name)
        return symbol

    def inference(self, symbol: Symbol) -> Inference:
        if symbol not in self.inferences:
            self.inferences[symbol] = InferenceBuilder(self, self.checked(symbol)).build()
            _show_inequalities(self.inferences[symbol], self.checked(symbol), self)
        return self.inferences[symbol]

    def checked(self, symbol: Symbol) -> CheckedDeclaration:
        """As it was at loading, whatever has happened to its file since."""
        if symbol not in self._checked:
            self._checked[symbol] = self._without_errors(symbol)
        return self._checked[symbol]

    def _without_errors(self, symbol: Symbol) -> CheckedDeclaration:
        """An error in a neighbouring file matters only in a declaration that is used."""
        assert isinstance(symbol, Declared)
        checked = self.workspace.declaration(symbol)
        own = checked.node.span.shifted(checked.offset)
        errors = [
            (checked.source, each)
            for each in self._errors(symbol.path)
            if own.covers(each.span.start)
        ]
        if errors or checked.chunk.errors:
            shifted = [
                (checked.source, each.shifted(checked.offset)) for each in checked.chunk.errors
            ]
            raise ProgramError(errors or shifted)
        return checked

    def _errors(self, path: Path) -> list[Diagnostic]:
        if path not in self._errors_by_file:
            found = self.workspace.check(path).diagnostics
            self._errors_by_file[path] = [each for each in found if each.is_error]
        return self._errors_by_file[path]

    def header(self, checked: CheckedDeclaration) -> Header:
        symbol, position = checked.symbol, checked.position(checked.node.name)
        return _header(symbol.name, symbol.package, symbol.signature, position)

    def _build(self, symbol: Symbol) -> Function:
        if isinstance(symbol, HostClass):
            return self._external(symbol)
        checked = self.checked(symbol)
        if isinstance(checked.node, nodes.ConstraintDeclaration):
            body = ConstraintCompiler(checked, self.namespace).body(checked.node.body)
            constraint = Constraint(self.header(checked), body)
            _show_inequalities(constraint, checked, self)
            return constraint
        return FunctionBuilder(self, checked).build()

    def _external(self, symbol: HostClass) -> Function:
        assert symbol.signature
        position = Position(str(symbol.path or symbol.module))
        if place := self.workspace.locate(symbol):
            position = place[1].position(place[2].start)
        header = _header(symbol.name, symbol.module, symbol.signature, position)
        try:
            return external(header, self.namespace.instance(symbol), symbol.signature.is_scored)
        except Exception as error:
            reraise(error, position, f"while making the external function `{symbol.name}`")


def _header(name: str, package: str, signature: Signature, position: Position) -> Header:
    result = signature.result or Result(Kind.DISCRETE)
    takes_list = isinstance(signature.input, ArrayType) or any(
        is_library(signature.input, each) for each in ("List", "ArrayList", "Collection")
    )
    takes_records = is_library(signature.input, "Record")
    return Header(name, package, result, position, takes_records, takes_list)


def _show_inequalities(shown: object, checked: CheckedDeclaration, assembly: Assembly) -> None:
    """Makes a constraint or an inference display as it does in the editor's hover."""

    def markdown() -> str:
        # Most runs display nothing, and should not pay for these.
        from lbj_lang.notation.documents import describe
        from lbj_lang.notation.markdown import render

        return render(describe(checked, assembly.settings.translation, assembly.checked))

    vars(shown)["_repr_markdown_"] = markdown
