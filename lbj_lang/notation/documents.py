"""Describes the inequalities of a constraint or an inference, from its source alone."""

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.headers import header
from lbj_lang.base.spans import Span
from lbj_lang.logic.schemas import Polarity
from lbj_lang.logic.schemas import Translation as Translation
from lbj_lang.notation.algebra import VALUES, Algebra
from lbj_lang.notation.blocks import Code, Document, Heading, Listing, paragraph, prose
from lbj_lang.notation.focus import narrowed, overlap, polarity_at
from lbj_lang.notation.legend import legend
from lbj_lang.notation.listings import listing_of
from lbj_lang.notation.objective import objective
from lbj_lang.notation.sections import Resolver, Section, invoked_sections, section_of
from lbj_lang.notation.sizes import size_of
from lbj_lang.syntax import nodes

_PLACES = {
    Polarity.POSITIVE: "This part is positive: making it true cannot break its statement.",
    Polarity.NEGATIVE: "This part is negative: making it false cannot break its statement.",
    Polarity.EXACT: "This part counts both ways: either truth value may break its statement.",
}
_PROMISES = {
    Polarity.POSITIVE: "is 1 only if the statement holds",
    Polarity.NEGATIVE: "is 0 only if the statement fails",
    Polarity.EXACT: "is 1 exactly when the statement holds",
}


def describe(
    checked: CheckedDeclaration, translation: str, resolve: Resolver, within: Span | None = None
) -> Document:
    """The whole declaration, or the part at `within`, which counts as the spans of nodes do."""
    rules, algebra = Translation(translation), Algebra()
    document: Document = []
    if within is None:
        first = section_of(checked, rules, Polarity.ENFORCED)
        document += [Listing((header(checked),), "lbj"), *prose(checked.node.doc)]
    else:
        first = section_of(checked, rules, Polarity.ENFORCED, lambda s: overlap(s.span, within))
        first = narrowed(first, within)
    invoked = invoked_sections(first, rules, resolve)
    sections = [first, *invoked.values()]
    if any(_has_errors(each.checked) for each in sections):
        document.append(paragraph("The source has errors, so these rows may be incomplete."))
    if within is None and isinstance(checked.node, nodes.InferenceDeclaration):
        document += objective(checked, sections)
    document.append(Heading((f"Inequalities ({rules} translation)",)))
    if within and (polarity := polarity_at(first, within)):
        document.append(paragraph(_PLACES[polarity], " These are the rows that depend on it."))
    document += [_rows(first, algebra), size_of(first, invoked)]
    for section in invoked.values():
        document += [_invoked_heading(section), _rows(section, algebra)]
    return document + legend(algebra.signs)


def _rows(section: Section, algebra: Algebra) -> Listing:
    return listing_of(section, algebra) if section.statements else Listing(("// no statements",))


def _invoked_heading(section: Section) -> Heading:
    node = section.checked.node
    name = Code(f"@{node.name.text}({node.parameter.name.text})")
    if section.polarity is Polarity.ENFORCED:
        return Heading(("The rows of ", name))
    value, promise = Code(VALUES[section.polarity]), _PROMISES[section.polarity]
    return Heading(("The statements of ", name, ", where ", value, f" {promise}"))


def _has_errors(checked: CheckedDeclaration) -> bool:
    return any(each.is_error for each in (*checked.chunk.errors, *checked.facts.diagnostics))
