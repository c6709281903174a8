"""The clauses of `learn` that say how to train and test."""

import codecs
from collections.abc import Callable

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.context import Context, keyword_span
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.library.model import Role
from lbj_lang.syntax import nodes

_POLICIES = ("sequential", "kth", "random", "manual")
_AFRESH = ("false", "none")
_EXTRACTIONS = ("true", "disk", "diskZip", "memory", "memoryZip", *_AFRESH)
REPEATABLE = ("prune", "progressOutput")
_SCOPES = ("global", "perClass")
_LIMITS = ("count", "percent")
WORDS = {
    ("cval", 1): _POLICIES,
    ("preExtract", 0): _EXTRACTIONS,
    ("prune", 0): _SCOPES,
    ("prune", 1): _LIMITS,
}
"""The words that a clause takes, by its keyword and the place of the value."""
_KEYWORDS: dict[type, str] = {
    nodes.Using: "using",
    nodes.From: "from",
    nodes.With: "with",
    nodes.WithBlock: "with",
}


def check_settings(node: nodes.Learn, context: Context) -> None:
    values = _Values(context)
    for clause in node.clauses:
        if isinstance(clause, nodes.From):
            context.data(clause.source, "from")
            if clause.rounds:
                values.rounds(clause.rounds)
        elif isinstance(clause, nodes.Setting) and clause.values:
            values.setting(clause)
    _check_company(node, context)


def _check_company(node: nodes.Learn, context: Context) -> None:
    """Which clauses may, and which must, stand together."""
    named = [(_keyword(each), each) for each in node.clauses]
    spans = [(keyword, keyword_span(each, keyword)) for keyword, each in named]
    context.report_repeats((f"`{word}`", span) for word, span in spans if word not in REPEATABLE)
    present = dict(reversed(spans))
    if "using" not in present:
        hint = "add `using` and the functions that give them"
        context.report_missing(keyword_span(node, "learn"), "this learner has no features", hint)
    if "alpha" in present and "cval" not in present:
        message = "`alpha` sets the interval of a cross-validation, and there is none"
        context.report_missing(present["alpha"], message, "add `cval 5`, for example")
    if not {"cval", "testFrom"} & present.keys():
        hint = "add `cval` or `testFrom`"
        if "testingMetric" in present:
            context.report_missing(present["testingMetric"], "there is nothing to measure", hint)
        tuned = (each for keyword, each in named if keyword in ("with", "from"))
        sets = (part for each in tuned for part in each.walk() if isinstance(part, nodes.Tuned))
        if first := next(sets, None):
            context.report_missing(first, "there is no data to compare these values on", hint)
    if "preExtract" in present and "from" not in present:
        message = "without `from`, there is nothing to extract"
        context.report(codes.IDLE_CLAUSE, present["preExtract"], message)
    if "prune" in present and any(_extracts_afresh(each) for each in node.clauses):
        message = "`prune` needs the counts of a pre-extraction, which `preExtract` turns off"
        context.report(codes.INVALID_SETTING, present["prune"], message)


class _Values:
    def __init__(self, context: Context) -> None:
        self._context = context

    def rounds(self, node: nodes.Expression) -> None:
        counts, tried = [node], nodes.unparenthesized(node)
        if isinstance(tried, nodes.Tuned):
            reported = len(self._context.facts.diagnostics)
            self._context.constants.expression(node, in_learn=True)
            if self._context.facts.diagnostics[reported:]:
                return
            if isinstance(tried, nodes.ParameterRange):
                counts = [tried.first, tried.last]
                self._number(tried.step, "the step of `rounds` is an integer", _is_integer)
            else:
                counts = tried.members
        for each in counts:
            self._count(each, "`rounds`", 0)

    def setting(self, clause: nodes.Setting) -> None:
        context, (first, *rest) = self._context, clause.values
        match clause.keyword:
            case "testFrom":
                context.data(first, "testFrom")
            case "evaluate":
                context.bodies.expression(first, in_learn=True, in_evaluate=True)
            case "testingMetric":
                context.has_role(first, context.constants.expression(first), Role.METRIC)
            case "encoding":
                self._encoding(first)
            case "cval":
                policy = self._word(rest[0], "`cval`'s policy", _POLICIES) if rest else None
                self._count(first, "the number of folds", None if policy == "manual" else 2)
            case "alpha":
                self._number(first, "`alpha` is a number between 0 and 1", lambda a: 0 < a < 1)
            case "preExtract" if not isinstance(_value(first), bool):
                self._word(first, "`preExtract`", _EXTRACTIONS)
            case "progressOutput":
                self._count(first, "`progressOutput`", 0)
            case "prune" if len(rest) == 2:
                self._prune(first, *rest)

    def _prune(self, scope: nodes.Expression, *limit: nodes.Expression) -> None:
        self._word(scope, "`prune`'s scope", _SCOPES)
        kind = self._word(limit[0], "`prune`'s kind of limit", _LIMITS)
        if kind == "count":
            self._count(limit[1], "a count", 0)
        elif kind == "percent":
            self._number(limit[1], "a percent is a number from 0 to 1", lambda x: 0 <= x <= 1)

    def _encoding(self, node: nodes.Expression) -> None:
        try:
            codecs.lookup(name if isinstance(name := _value(node), str) else "?")
        except (LookupError, ValueError):
            self._report(node, '`encoding` takes the name of a charset, such as "UTF-8"')

    def _count(self, node: nodes.Expression, what: str, least: int | None) -> None:
        rule = f"{what} is an integer literal" + ("" if least is None else f", at least {least}")
        self._number(node, rule, lambda n: _is_integer(n) and (least is None or n >= least))

    def _number(self, node: nodes.Expression, rule: str, holds: Callable[[float], bool]) -> None:
        value = _value(node)
        if isinstance(value, bool) or not isinstance(value, int | float) or not holds(value):
            self._report(node, rule)

    def _word(self, node: nodes.Expression, what: str, words: tuple[str, ...]) -> str | None:
        value = _value(node)
        if isinstance(value, str) and value in words:
            return value
        hint = did_you_mean(value, words, '"') if isinstance(value, str) else None
        listed = ", ".join(f'"{each}"' for each in words)
        self._report(node, f"{what} is one of {listed}", hint)
        return None

    def _report(self, node: nodes.Expression, message: str, hint: str | None = None) -> None:
        if not (isinstance(node, nodes.Name) and not node.text):
            self._context.report(codes.INVALID_SETTING, node, message, hint)


def _keyword(clause: nodes.Clause) -> str:
    return clause.keyword if isinstance(clause, nodes.Setting) else _KEYWORDS[type(clause)]


def _extracts_afresh(clause: nodes.Clause) -> bool:
    match clause:
        case nodes.Setting(keyword="preExtract", values=[value]):
            return _value(value) is False or _value(value) in _AFRESH
    return False


def _value(node: nodes.Expression) -> object:
    literal = literal_value(node)
    return literal.value if literal else None


def _is_integer(value: float) -> bool:
    return isinstance(value, int)
