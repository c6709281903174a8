"""Describes the inequalities of a constraint or an inference, from its source alone."""

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.headers import header
from lbj_lang.base.spans import Span
from lbj_lang.logic.schemas import Polarity
from lbj_lang.logic.schemas import Translation as Translation
from lbj_lang.notation.algebra import VALUES, Algebra
from lbj_lang.notation.blocks import Code, Document, Heading, Listing, Paragraph, paragraph, prose
from lbj_lang.notation.focus import narrowed, overlap, polarity_at, touched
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
    rules = Translation(translation)
    if within is not None:
        return _part(checked, rules, resolve, within)
    first = section_of(checked, rules, Polarity.ENFORCED)
    invoked = invoked_sections(first.uses(), rules, resolve)
    document: Document = [Listing((header(checked),), "lbj"), *prose(checked.node.doc)]
    if isinstance(checked.node, nodes.InferenceDeclaration):
        document += objective(checked, [first, *invoked.values()])
    size = size_of(first, invoked, "This needs")
    return [*document, _heading(rules), *_inequalities(first, size, list(invoked.values()))]


def _part(
    checked: CheckedDeclaration, rules: Translation, resolve: Resolver, span: Span
) -> Document:
    first = section_of(checked, rules, Polarity.ENFORCED, lambda each: overlap(each.span, span))
    if not first.statements:
        return [paragraph("This statement has an error, so it has no rows yet.")]
    first = touched(first, span)
    invoked = invoked_sections(first.uses(), rules, resolve)
    polarity = polarity_at(first, span)
    if polarity is None:
        size = size_of(first, invoked, "This needs")
        return [_heading(rules), *_inequalities(first, size, list(invoked.values()))]
    size = size_of(first, invoked, "The formula around it needs")
    inside = [first.use(node, how) for node, how in first.invocations() if overlap(node.span, span)]
    shown = list(invoked_sections(inside, rules, resolve).values())
    place = paragraph(_PLACES[polarity], " These are the rows that depend on it.")
    return [_heading(rules), place, *_inequalities(narrowed(first, span), size, shown)]


def _heading(rules: Translation) -> Heading:
    return Heading((f"Inequalities ({rules} translation)",))


def _inequalities(first: Section, size: Paragraph, invoked: list[Section]) -> Document:
    algebra = Algebra()
    document: Document = [_rows(first, algebra), size]
    if any(each.checked.has_errors for each in (first, *invoked)):
        document.insert(
            0, paragraph("The source has errors. A statement that has one is left out.")
        )
    for section in invoked:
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
