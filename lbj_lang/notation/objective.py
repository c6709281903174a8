"""Writes what an inference adds to its constraints: the paper's equations 1 and 2."""

from collections.abc import Iterable, Iterator

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.logic.formulas import Agree, Takes, atoms
from lbj_lang.notation.blocks import Code, Document, Heading, Words, paragraph
from lbj_lang.notation.outline import Outline
from lbj_lang.notation.sections import Section, Translated
from lbj_lang.syntax import nodes


def objective(checked: CheckedDeclaration, sections: Iterable[Section]) -> Document:
    assert isinstance(checked.node, nodes.InferenceDeclaration)
    clauses = checked.node.clauses
    entries = [e for each in sections for e in each.entries() if isinstance(e, Translated)]
    functions = [name for entry in entries for name in _functions(entry)]
    functions += (
        each.function.parts[-1].text for each in clauses if isinstance(each, nodes.Predict)
    )
    total = ["maximise Σ[y ∈ variables] Σ[ℓ ∈ labels(y)] score(y, ℓ)·x[y = ℓ]"]
    if any(each.template.cost for each in entries):
        total.append("− all that is paid")
    outline = Outline()
    outline.add((), total, "equation 1")
    outline.add(("for each y in variables",), ["Σ[ℓ ∈ labels(y)] x[y = ℓ] = 1"], "equation 2")
    words: list[str | Code] = ["The variables are the applications of scored functions"]
    for place, name in enumerate(dict.fromkeys(functions)):
        words += [", " if place else ": ", Code(name)]
    words.append(". Each adds one row, and one x for each of its labels.")
    for clause in clauses:
        if isinstance(clause, nodes.NormalizedBy):
            owner: Words = (" of ", Code(clause.function.text)) if clause.function else ()
            words += [" Scores", *owner, " pass through ", Code(checked.text(clause.value)), "."]
    return [Heading(("Objective",)), outline.listing(), paragraph(*words)]


def _functions(entry: Translated) -> Iterator[str]:
    for atom in atoms(entry.template.formula):
        if isinstance(atom, Takes | Agree):
            for hole in [atom.variable] if isinstance(atom, Takes) else [atom.left, atom.right]:
                call = entry.template.sources[hole]
                assert isinstance(call, nodes.Call)
                yield call.name.text
