"""Compares the labels that a program writes out with a function's declared list."""

from collections.abc import Sequence

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import outcomes
from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.facts import Facts
from lbj_lang.base.results import quoted
from lbj_lang.base.suggestions import nearest
from lbj_lang.syntax import nodes

_MOST_LISTED = 8


def check_labels(facts: Facts, value: nodes.Expression, labels: Sequence[str], owner: str) -> None:
    for outcome in outcomes(value):
        label = literal_label(outcome)
        if label is not None and label not in labels:
            message = f"{quoted(label)} is not a label of {owner}"
            facts.report(codes.UNDECLARED_LABEL, outcome, message, label_hint(label, labels))


def label_hint(label: str, labels: Sequence[str]) -> str:
    if match := nearest(label, labels):
        return f"did you mean {quoted(match)}?"
    more = ", …" if len(labels) > _MOST_LISTED else ""
    return f"its labels are {', '.join(map(quoted, labels[:_MOST_LISTED]))}{more}"
