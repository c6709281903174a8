"""What the checks of one declaration share."""

from collections.abc import Iterable

from lbj_lang.analysis.bodies import codes as body_codes
from lbj_lang.analysis.bodies.check import BodyChecker
from lbj_lang.analysis.bodies.conversions import PRIMITIVES, are_related, boxed, is_host
from lbj_lang.analysis.bodies.hierarchy import element_of, lineage
from lbj_lang.analysis.bodies.respellings import respelling
from lbj_lang.analysis.bodies.type_names import mention
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.recording import RecordingScope
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.scope import Clash, Scope
from lbj_lang.analysis.symbols import (
    Basic,
    ClassType,
    Declared,
    HostClass,
    OpaqueClass,
    Signature,
    Sort,
    Symbol,
    Type,
    signature_of,
)
from lbj_lang.base.spans import Span
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass, Role
from lbj_lang.syntax import nodes

_ROLES = {
    Role.LEARNER: "a learner",
    Role.NORMALIZER: "a normalizer",
    Role.INFERENCE: "an inference algorithm",
    Role.METRIC: "a testing metric",
}
_ENOUGH_FOR = {Role.LEARNER: {"fit", "partial_fit"}, Role.METRIC: {"test"}}
"""A Python class with one of these methods needs no particular base."""


class Context:
    def __init__(self, node: nodes.Declaration, scope: RecordingScope, is_whole: bool) -> None:
        self.node = node
        self.scope = scope
        self.facts = Facts()
        self.report = self.facts.report
        self.bodies = BodyChecker(scope, self.facts)
        self.constants = BodyChecker(scope, self.facts)
        """For the clauses that are evaluated once, without the argument."""
        self.input = self.parameter(node.parameter)
        self._is_whole = is_whole

    def parameter(self, node: nodes.Parameter) -> Type:
        type = self.bodies.parameter(node).type
        if type not in PRIMITIVES:
            return type
        message = f"the argument must be an object, not `{type}`"
        self.report(codes.PRIMITIVE_INPUT, node.type, message, f"write `{boxed(type)}`")
        return Basic.UNKNOWN

    def report_missing(self, where: nodes.Node | Span, message: str, hint: str) -> None:
        """Not after a syntax error, which may have swallowed the clause."""
        if self._is_whole:
            self.report(codes.MISSING_CLAUSE, where, message, hint)

    def report_repeats(self, clauses: Iterable[tuple[str, nodes.Node | Span]]) -> None:
        seen = set()
        for description, where in clauses:
            if description in seen:
                self.report(codes.REPEATED_CLAUSE, where, f"there can be only one {description}")
            seen.add(description)

    def symbol(self, name: nodes.QualifiedName, sort: Sort) -> Symbol | None:
        parts = [each.text for each in name.parts]
        if not all(parts):
            return None
        found = mention(parts, name, self.scope, self.facts)
        if found is None:
            hint = respelling(name.text, sort, self.scope)
            self.report(body_codes.UNKNOWN_NAME, name, f"no {sort} is named `{name.text}`", hint)
        return None if isinstance(found, Clash) else found

    def function(self, name: nodes.QualifiedName) -> Signature | None:
        """None if nothing can be known about it."""
        symbol = self.symbol(name, Sort.FUNCTION)
        if isinstance(symbol, Declared) and symbol.sort is Sort.INFERENCE:
            message = f"`{name.text}` is an inference, not a function"
            hint = f"apply it to a scored function: `{name.text}(F)`"
            self.report(body_codes.NOT_A_FUNCTION, name, message, hint)
            return None
        if symbol is None or isinstance(symbol, OpaqueClass):
            return None
        if signature_of(symbol) is None:
            hint = "an external function is a Python class that extends `lbj_lang.Classifier`"
            message = f"`{name.text}` is a class, not a function"
            self.report(body_codes.NOT_A_FUNCTION, name, message, hint)
        return signature_of(symbol)

    def scored_function(self, name: nodes.QualifiedName) -> Signature | None:
        signature = self.function(name)
        if signature is None or signature.is_scored:
            return signature
        message = f"`{name.text}` has no scores, so inference cannot change its label"
        hint = "define it by `scores { ... }` or by `learn`"
        if signature.result and not signature.result.is_label:
            message, hint = f"`{name.text}` is `{signature.result}`", "inference needs `discrete`"
        self.report(codes.NOT_SCORED, name, message, hint)
        return None

    def elements(self, node: nodes.Expression, type: Type, keyword: str) -> Type:
        element = element_of(type, self.scope)
        if element is None:
            message = f"`{keyword}` needs a reader or a collection, but this is `{type}`"
            hint = 'to read a file, write `new JsonLines("...")`' if str(type) == "String" else None
            self.report(body_codes.NOT_ITERABLE, node, message, hint)
        return element or Basic.UNKNOWN

    def data(self, node: nodes.Expression, keyword: str) -> None:
        """The source of a `from` or a `testFrom`."""
        type = self.constants.expression(node)
        element = self.elements(node, type, keyword)
        # A subclass of a reader of Records may give anything.
        is_certain = not is_host(type)
        if is_certain and not are_related(element, self.input, self.scope):
            message = f"this gives `{element}`, but `{self.node.name.text}` takes `{self.input}`"
            self.report(codes.INPUT_MISMATCH, node, message)

    def has_role(self, node: nodes.Node, type: Type, role: Role) -> bool:
        """Reports a class that surely lacks it."""
        if type is Basic.UNKNOWN or (
            isinstance(type, ClassType) and may_play(type, role, self.scope)
        ):
            return True
        choices = (
            each.name
            for each in CLASSES.values()
            if each.role is role and any(member.heading.type is None for member in each.members)
        )
        hint = did_you_mean(str(type), known := list(choices)) or f"for example, `{known[0]}`"
        self.report(codes.WRONG_ROLE, node, f"`{type}` is not {_ROLES[role]}", hint)
        return False


def may_play(type: ClassType, role: Role, scope: Scope) -> bool:
    if isinstance(type.symbol, HostClass):
        host = scope.members(type.symbol)
        if not host.is_complete or _ENOUGH_FOR.get(role, set()) & host.members.keys():
            return True
    return isinstance(type.symbol, OpaqueClass) or any(
        isinstance(each.symbol, LibraryClass) and each.symbol.role is role
        for each in lineage(type, scope)
    )


def keyword_span(node: nodes.Node, keyword: str) -> Span:
    """Of a node that starts with the keyword."""
    return Span(node.start, node.start + len(keyword))
