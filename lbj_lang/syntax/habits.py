"""The connectives of other languages, which a newcomer writes out of habit."""

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes

IN_FORMULAS = {
    **dict.fromkeys(("and", "AND"), "/\\"),
    **dict.fromkeys(("or", "OR"), "\\/"),
    **dict.fromkeys(("not", "NOT"), "!"),
    **dict.fromkeys(("implies", "IMPLIES", "->", "-->", "==>"), "=>"),
    **dict.fromkeys(("iff", "IFF", "<->", "<-->", "<==>"), "<=>"),
}
FROM_JAVA = {"||": "\\/", "&&": "/\\", "|": "\\/", "&": "/\\"}
"""The loosest first."""
_TO_JAVA = {"/\\": "&&", "\\/": "||", "!": "!"}
IN_JAVA = {word: _TO_JAVA[meant] for word, meant in IN_FORMULAS.items() if meant in _TO_JAVA}


def foreign_operator(written: str, span: Span, meant: str) -> Diagnostic:
    problem = "joins Java values, not formulas" if written in FROM_JAVA else "is not an operator"
    hint = f"did you mean `{meant}`?"
    return Diagnostic(codes.FOREIGN_OPERATOR, span, f"`{written}` {problem}", hint)
