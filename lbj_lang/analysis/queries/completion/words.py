"""The keywords that may come next: those that the grammar takes and the checker would accept."""

from collections.abc import Iterator

from lbj_lang.analysis.declarations.settings import REPEATABLE
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.keywords import KEYWORDS
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.base.results import Shape
from lbj_lang.syntax import nodes
from lbj_lang.syntax.tokens import JAVA_KEYWORDS, LBJ_KEYWORDS

_WORDS = (*sorted(LBJ_KEYWORDS), *sorted(JAVA_KEYWORDS))
_FORMULAS = {"forall", "exists", "atleast", "atmost", "soft"}
_CLAUSES: dict[type, str] = {
    nodes.Using: "using",
    nodes.From: "from",
    nodes.With: "with",
    nodes.WithBlock: "with",
    nodes.SubjectTo: "subjectto",
}
_FUNCTION = " ${1:Name}(${2:Record} ${3:x}) <- $0"
_BINDER = " (${2:Record} ${3:each} in ${4:items}) $0"
_TAILS = {
    "constraint": " ${1:Name}(${2:Record} ${3:x}) {\n\t$0\n}",
    "inference": " ${1:Name} head ${2:Record} ${3:x} {\n\tsubjectto { $0 }\n}",
    "subjectto": " { $0 }",
    **dict.fromkeys(("forall", "exists"), _BINDER),
    **dict.fromkeys(("atleast", "atmost"), " ${1:1} of" + _BINDER),
}


def keywords(probe: Probe) -> Iterator[Proposal]:
    barred = {*_spent(probe), *_out_of_place(probe)}
    for word in _WORDS:
        if word not in barred and probe.stack.after(word):
            keyword = KEYWORDS.get(word)
            tail = _TAILS.get(word, "")
            if word in ("discrete", "real") and probe.stack.after("constraint"):
                tail = _FUNCTION
            yield Proposal(word, Category.KEYWORD, None, keyword, tail)


def _spent(probe: Probe) -> Iterator[str]:
    """The clauses that may stand once and already do, before the cursor or after it."""
    owner = probe.innermost(nodes.Learn) or probe.innermost(nodes.Declaration)
    if owner is None:
        return
    same = (each for item in probe.whole.items for each in item.walk() if each.start == owner.start)
    twin = next((each for each in same if type(each) is type(owner)), owner)
    for part in (*owner.children(), *twin.children()):
        if part.start + probe.offset == probe.span.start:
            continue
        if isinstance(part, nodes.Setting | nodes.Cache) and part.keyword not in REPEATABLE:
            yield part.keyword
        elif type(part) in _CLAUSES:
            yield _CLAUSES[type(part)]


def _out_of_place(probe: Probe) -> Iterator[str]:
    if not probe.word:
        yield "instanceof"
    if probe.stack.after("using"):  # Only a count of rounds, or a policy, could start here.
        yield "new"
    items = probe.scope.program.items
    if any(each.name_span.end < probe.span.start for each in items.sites[:1]):
        yield from ("import", "package")
    if items.package or any(at + node.end <= probe.span.start for at, node in items.imports):
        yield "package"
    is_stating = probe.innermost(nodes.ConstraintDeclaration) or probe.innermost(nodes.SubjectTo)
    if not is_stating:
        yield from _FORMULAS
    is_sensing = _is_sensing(probe)
    if not is_sensing:
        yield from ("sense", "senseall")
    if is_stating or is_sensing or probe.innermost(nodes.WithBlock):
        yield "return"
    if not any(isinstance(each, nodes.Loop) for each in probe.path):
        yield "continue"
        if not (probe.innermost(nodes.Switch) or probe.innermost(nodes.Labelled)):
            yield "break"


def _is_sensing(probe: Probe) -> bool:
    """A block has the result of the nearest cast, or else that of the header."""
    owner = probe.innermost(nodes.FunctionCast) or probe.innermost(nodes.FunctionDeclaration)
    return bool(owner and owner.result.shape is not Shape.SINGLE and probe.innermost(nodes.Coded))
