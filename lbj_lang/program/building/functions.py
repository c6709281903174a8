"""From a function's declaration to its object."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.compiler.functions import CodedCompiler, ScoresCompiler, ValueCompiler
from lbj_lang.program.constrained import Constrained
from lbj_lang.runtime.caches import CachedInField, CachedInMap, CachedLast
from lbj_lang.runtime.combinations import Alias, Composite, Conjunction
from lbj_lang.runtime.functions import Function, Header, Scorer
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.program.building.assembly import Assembly


class FunctionBuilder:
    def __init__(self, assembly: Assembly, checked: CheckedDeclaration) -> None:
        self._assembly = assembly
        self._checked = checked
        self._header = assembly.header(checked)
        self._numbers = count()

    def build(self) -> Function:
        node = self._checked.node
        assert isinstance(node, nodes.FunctionDeclaration) and node.definition
        function = self._as(self._header, node.definition)
        for cache in sorted(node.caches, key=lambda each: each.keyword == "cached"):
            if isinstance(cache.field, nodes.Field):
                read, write = (
                    self._compiler().reader(cache.field),
                    self._compiler().writer(cache.field),
                )
                function = CachedInField(function, read, write)
                self._assembly.fields.append((self._checked, function))
            else:
                function = (CachedLast if cache.keyword == "cached" else CachedInMap)(function)
                self._assembly.caches.append(function)
        if node.caches and function.learner and function.learner.name == function.name:
            function.learner.outermost = function
        return function

    def part(self, node: nodes.FunctionExpression) -> Function:
        """An operand. One without a name of its own is numbered after the declaration."""
        if isinstance(node, nodes.FunctionGroup):
            return self.part(node.inner)
        if isinstance(node, nodes.FunctionName):
            return self._assembly.named(node.name, self._checked)
        header = replace(
            self._header,
            name=f"{self._header.name}${next(self._numbers)}",
            result=self._checked.facts.results[node],
            position=self._checked.position(node),
        )
        return self._as(header, node)

    def _as(self, header: Header, node: nodes.FunctionExpression) -> Function:
        result = self._checked.facts.results.get(node)
        match node:
            case nodes.FunctionGroup():
                return self._as(header, node.inner)
            case nodes.FunctionCast() if result == header.result:
                return self._as(header, node.operand)
            case nodes.Coded():
                compiler = CodedCompiler(self._checked, self._assembly.namespace, header)
                return Function(header, compiler.coded(node.body))
            case nodes.Composite():
                return Composite(header, list(map(self.part, node.parts)))
            case nodes.Conjunction():
                return Conjunction(header, self.part(node.left), self.part(node.right))
            case nodes.Scored() if header.result.is_label:
                return Scorer(
                    header, ScoresCompiler(self._checked, self._assembly.namespace).body(node.body)
                )
            case nodes.Constrained() if header.result.is_label:
                return self._constrained(header, node)
            case nodes.Learn():
                return self._learned(header, node)
        return Alias(header, self.part(node))

    def _learned(self, header: Header, node: nodes.Learn) -> Function:
        result = self._checked.facts.results.get(node, header.result)
        if (result.kind, result.shape) != (header.result.kind, header.result.shape):
            return Alias(header, self._learned(header.giving(result), node))
        # Importing numpy takes longer than many a run without a learner.
        from lbj_lang.program.building.learners import LearnerBuilder

        learned = LearnerBuilder(self._assembly, self._checked, header, node).build(self.part)
        self._assembly.learners.setdefault(self._checked.symbol, []).append(learned)
        return learned

    def _constrained(self, header: Header, node: nodes.Constrained) -> Function:
        assembly, checked = self._assembly, self._checked
        symbol = assembly.runnable(node.inference, checked)
        owner = assembly.checked(symbol)
        assert isinstance(owner.node, nodes.InferenceDeclaration)
        finder = next(
            each
            for each in owner.node.clauses
            if isinstance(each, nodes.HeadFinder)
            and owner.facts.types[each.parameter.type] == checked.facts.finders[node]
        )
        compiler = ValueCompiler(owner, assembly.namespace, owner.symbol.signature.input)
        assembly.namespace.defer(lambda: assembly.inference(symbol))
        return Constrained(
            header,
            lambda: assembly.inferences[symbol],
            assembly.named(node.function, checked),
            compiler.body(finder.body, finder.parameter),
        )

    def _compiler(self) -> ValueCompiler:
        return ValueCompiler(self._checked, self._assembly.namespace)
