"""The likely mistakes in constraints."""

from lbj_lang.base.diagnostics import Code, Severity


def _warning(name: str, summary: str) -> Code:
    return Code(name, summary, Severity.WARNING)


IMPOSSIBLE_LABEL = _warning(
    "impossible-label", "A label is not among those that the function's definition can give."
)
DISJOINT_LABELS = _warning("disjoint-labels", "Two compared functions share no label.")
CONSTANT_FORMULA = _warning("constant-formula", "A formula is always true, or always false.")
IMPLICATION_FILTER = _warning(
    "implication-as-filter",
    "`test => c` under a count also counts the elements that fail the test.",
)
OVERREACHING_QUANTIFIER = _warning(
    "overreaching-quantifier", "A quantifier's body runs further than its indentation shows."
)
UNUSED_CONSTRAINT = _warning("unused-constraint", "Nothing invokes a constraint.")
NO_VARIABLE = _warning("no-variable", "An enforced constraint applies no scored function.")
