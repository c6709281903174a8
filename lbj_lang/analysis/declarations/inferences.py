"""An inference's clauses, and its application `Joint(F)`."""

from collections.abc import Iterator

from lbj_lang.analysis.bodies.conversions import are_related, is_library
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.context import Context, keyword_span
from lbj_lang.analysis.symbols import (
    ArrayType,
    Basic,
    ClassType,
    Declared,
    OpaqueClass,
    Signature,
    Sort,
    Type,
)
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Role
from lbj_lang.syntax import nodes


def check_inference(node: nodes.InferenceDeclaration, context: Context) -> None:
    for clause in node.clauses:
        match clause:
            case nodes.HeadFinder():
                context.parameter(clause.parameter)
                context.bodies.finder_body(clause.body, context.input)
                context.bodies.parameter(node.parameter)
            case nodes.SubjectTo():
                context.bodies.constraint_body(clause.body)
            case nodes.With():
                _check_class(clause.value, Role.INFERENCE, context)
            case nodes.NormalizedBy():
                if clause.function:
                    context.scored_function(clause.function)
                _check_class(clause.value, Role.NORMALIZER, context)
            case nodes.Predict():
                _check_prediction(clause, context)
            case nodes.Setting(values=[heads]):
                context.data(heads, "testFrom")
    context.report_repeats(_single_clauses(node, context))
    if not any(isinstance(each, nodes.SubjectTo) for each in node.clauses):
        hint = "add `subjectto { ... }`"
        context.report_missing(node.name, "this inference has no constraints", hint)


def check_application(node: nodes.Constrained, context: Context) -> Signature | None:
    """Gives the signature of the function that the inference is applied to."""
    inference = context.symbol(node.inference, Sort.INFERENCE)
    signature = context.scored_function(node.function)
    if isinstance(inference, Declared) and inference.sort is Sort.INFERENCE:
        if signature:
            _find_finder(node, inference, signature.input, context)
    elif inference and not isinstance(inference, OpaqueClass):
        message = f"`{node.inference.text}` is not an inference"
        hint = "to apply a function to another's value, write a block: `{ return F(G(x)); }`"
        context.report(codes.NOT_AN_INFERENCE, node.inference, message, hint)
    return signature


def _find_finder(
    node: nodes.Constrained, inference: Declared, input: Type, context: Context
) -> None:
    """A function that takes anything is found through the type that it is applied to here."""
    finders = context.scope.finders(inference)
    is_general = input is Basic.UNKNOWN or is_library(input, "Object")
    wanted = [input, context.input] if is_general else [input]
    for type in wanted:
        for finder in finders:
            if _erased(finder) == _erased(type):
                context.facts.finders[node] = finder
                return
    if Basic.UNKNOWN not in (wanted[-1], *finders):
        message = f"`{inference.name}` has no head finder that takes `{wanted[-1]}`"
        hint = f"add one to it: `{wanted[-1]} x {{ return ...; }}` gives the head that x belongs to"
        context.report(codes.MISSING_FINDER, node, message, hint)


def _erased(type: Type) -> object:
    """A Java class goes by its name, since two files may come to it in different ways."""
    if isinstance(type, ArrayType):
        return [_erased(type.element)]
    if isinstance(type, ClassType):
        return type.symbol.name if isinstance(type.symbol, OpaqueClass) else type.symbol
    return type


def _check_class(node: nodes.New, role: Role, context: Context) -> None:
    context.has_role(node.type, context.constants.expression(node), role)


def _check_prediction(clause: nodes.Predict, context: Context) -> None:
    element = context.elements(clause.objects, context.bodies.expression(clause.objects), "predict")
    applied = [(clause.function, context.scored_function(clause.function))]
    if clause.gold:
        applied.append((clause.gold, gold := context.function(clause.gold)))
        if gold and gold.result and not gold.result.is_label:
            message = f"`{clause.gold.text}` is `{gold.result}`, but a gold label is `discrete`"
            context.report(codes.RESULT_MISMATCH, clause.gold, message)
    for name, signature in applied:
        if signature and not are_related(element, signature.input, context.scope):
            message = f"`{name.text}` takes `{signature.input}`, but is given `{element}`"
            context.report(codes.INPUT_MISMATCH, name, message)


def _single_clauses(
    node: nodes.InferenceDeclaration, context: Context
) -> Iterator[tuple[str, nodes.Node | Span]]:
    for clause in node.clauses:
        match clause:
            case nodes.SubjectTo():
                yield "`subjectto`", keyword_span(clause, "subjectto")
            case nodes.With():
                yield "`with`", keyword_span(clause, "with")
            case nodes.Setting():
                yield f"`{clause.keyword}`", keyword_span(clause, clause.keyword)
            case nodes.NormalizedBy(function=None):
                yield "`normalizedby` without a function", keyword_span(clause, "normalizedby")
            case nodes.NormalizedBy(function=nodes.QualifiedName() as name):
                yield f"`normalizedby` for `{name.text}`", name
            case nodes.HeadFinder(parameter=nodes.Parameter(type=name)):
                if (type := context.facts.types[name]) is not Basic.UNKNOWN:
                    yield f"head finder for `{type}`", name
