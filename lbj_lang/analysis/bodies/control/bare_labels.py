"""A label that was written without its quotes, as in `Tag(w) :: Peop`."""

from collections.abc import Sequence

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.control.labels import label_hint
from lbj_lang.analysis.bodies.values.names import PYTHON_LITERALS
from lbj_lang.analysis.symbols import Basic, Declared
from lbj_lang.base.results import quoted
from lbj_lang.base.suggestions import nearest
from lbj_lang.syntax import nodes


def bare_word(context: Context, side: nodes.Expression) -> str | None:
    """A name that is no variable, or several that touch their hyphens, as `B-PER` does."""
    node, parts = nodes.unparenthesized(side), []
    width = node.end - node.start
    while isinstance(node, nodes.Binary) and node.operator == "-":
        parts.append(node.right)
        node = node.left
    names = [each.text if isinstance(each, nodes.Name) else "" for each in (node, *parts[::-1])]
    word = "-".join(names)
    is_bare = all(names) and len(word) == width and context.visible.keys().isdisjoint(names)
    return word if is_bare else None


def report_bare_label(
    context: Context, side: nodes.Expression, word: str, labels: Sequence[str]
) -> bool:
    """False, with no report, if something else was more likely meant."""
    if word not in labels and (
        word in PYTHON_LITERALS
        or nearest(word, context.visible)
        or isinstance(context.scope.lookup([word]), Declared)
    ):
        return False
    for each in side.walk():
        context.facts.types[each] = Basic.UNKNOWN
    message = f"no variable is named `{word}`, and a label needs quotes"
    is_possible = word in labels or not labels
    hint = f"did you mean {quoted(word)}?" if is_possible else label_hint(word, labels)
    context.facts.report(codes.UNKNOWN_NAME, nodes.unparenthesized(side), message, hint)
    return True
