"""Writes a section's rows."""

from lbj_lang.analysis.templates.model import Splice
from lbj_lang.logic.schemas import Polarity
from lbj_lang.notation.algebra import VALUES, Algebra, operand
from lbj_lang.notation.blocks import Listing
from lbj_lang.notation.meanings import definition
from lbj_lang.notation.outline import Outline, Path
from lbj_lang.notation.sections import Entry, Section, Translated


def listing_of(section: Section, algebra: Algebra) -> Listing:
    checked, outline = section.checked, Outline()
    for statement, entries in section.statements.items():
        if len(section.statements) > 1:
            source = f"line {checked.position(statement).line}: {checked.text(statement)}"
            outline.comment(_path(entries[0]), source)
        for entry in entries:
            if isinstance(entry, Translated):
                _add(entry, section, outline, algebra)
            else:
                what = "rows" if section.polarity is Polarity.ENFORCED else "statements"
                outline.add(_path(entry), [f"the {what} of {checked.text(entry.invocation)}"])
    return outline.listing()


def _add(entry: Translated, section: Section, outline: Outline, algebra: Algebra) -> None:
    path, cost, polarity = _path(entry), entry.template.cost, section.polarity
    bound = (each.name for each in entry.template.context.bindings)
    indices = [name.text for name in bound if name is not section.checked.node.parameter.name]
    for auxiliary in entry.definitions:
        algebra.introduce(auxiliary, indices)
    if entry.value and polarity is not Polarity.ENFORCED:
        outline.add(path, [f"{VALUES[polarity]} is {algebra.term(entry.value)}"])
    elif entry.value and cost:
        outline.add(path, [f"pay {operand(cost)}·{algebra.term(entry.value.negated())}"], "soft")
    for row in entry.rows:
        outline.add(path + algebra.loops(row.families), algebra.row(row), row.rule)
    for auxiliary, rows in entry.definitions.items():
        around, meaning = path + algebra.loops(auxiliary.scope), definition(auxiliary, algebra)
        if not rows:
            outline.add(around, [meaning])
        for row in rows:
            inner = (*around, meaning, *algebra.loops(row.families))
            outline.add(inner, algebra.row(row), row.rule)


def _path(entry: Entry) -> Path:
    return (entry if isinstance(entry, Splice) else entry.template).context.lines
