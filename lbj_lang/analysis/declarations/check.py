"""Checks one declaration by itself."""

from dataclasses import dataclass

from lbj_lang.analysis.declarations.context import Context
from lbj_lang.analysis.declarations.functions import Functions
from lbj_lang.analysis.declarations.inferences import check_inference
from lbj_lang.analysis.declarations.recording import Answers, RecordingScope
from lbj_lang.analysis.declarations.uses import Uses, uses_of
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.lints.summaries import Summary
from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.sources.programs import Site
from lbj_lang.syntax import nodes


@dataclass(slots=True)
class Findings:
    facts: Facts
    uses: Uses
    answers: Answers
    """All that the facts rest on, besides the declaration's own text."""
    summary: Summary | None = None
    """Made when the lints first need it."""


def check_declaration(site: Site, scope: FileScope) -> Findings:
    node, recording = site.node, RecordingScope(scope, site.node)
    context = Context(node, recording, is_whole=not site.chunk.errors)
    match node:
        case nodes.FunctionDeclaration():
            Functions(context).declaration(node)
        case nodes.ConstraintDeclaration():
            context.bodies.constraint_body(node.body)
        case nodes.InferenceDeclaration():
            check_inference(node, context)
    return Findings(context.facts, uses_of(node, context.facts), recording.answers)
