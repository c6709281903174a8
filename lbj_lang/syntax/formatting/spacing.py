"""Whether a space stands between two pieces on one line."""

from lbj_lang.syntax import nodes
from lbj_lang.syntax.formatting.pieces import Piece

_APPLIED = (nodes.Call, nodes.New, nodes.Invocation, nodes.Constrained, nodes.Declaration)
_GENERIC = (nodes.TypeName, nodes.Call)
_LISTS = (nodes.ResultType, nodes.ArrayInitializer, nodes.ParameterSet, nodes.ParameterRange)


def is_spaced(left: Piece, right: Piece) -> bool:
    if right.is_comment:
        return right.text.startswith("//") or left.text not in ("(", "[")
    if left.is_comment:
        return right.text not in (",", ";", ")", "]")
    if left.text == right.text == "{" and is_list_brace(left):
        return bool(right.written_gap)  # `{{` may open a parameter set, and `{ {` cannot.
    return _would_merge(left, right) or not (_hugs_next(left, right) or _hugs_previous(left, right))


def is_list_brace(piece: Piece) -> bool:
    """Whether a brace encloses values, and not statements or clauses."""
    return isinstance(piece.owner, _LISTS)


def _would_merge(left: Piece, right: Piece) -> bool:
    if left.text in ("+", "-"):
        return right.text.startswith(left.text)
    return right.text == "." and isinstance(left.owner, nodes.Literal) and left.text[-1] != '"'


def _hugs_next(piece: Piece, following: Piece) -> bool:
    owner = piece.owner
    match piece.text:
        case "(" | "[" | "." | "@" | "!" | "~":
            return True
        case "+" | "-":
            return isinstance(owner, nodes.Unary)
        case "++" | "--":
            return isinstance(owner, nodes.Step) and owner.is_prefix
        case "<":
            return isinstance(owner, _GENERIC)
        case ">" if isinstance(owner, nodes.Binary | nodes.Assign):  # a part of `>>` or `>>=`
            return following.text in (">", ">=")
        case ">":
            return isinstance(owner, nodes.Call)
        case "{":
            return is_list_brace(piece) or following.text == "}"
    return False


def _hugs_previous(previous: Piece, piece: Piece) -> bool:
    owner = piece.owner
    match piece.text:
        case ")" | "[" | "]" | "." | ",":
            return True
        case ";":
            return previous.text != "{" and not isinstance(owner, nodes.Block)
        case "(":
            return isinstance(owner, _APPLIED)
        case "++" | "--":
            return isinstance(owner, nodes.Step) and not owner.is_prefix
        case "<" | ">":
            return isinstance(owner, _GENERIC)
        case "{" | "%":
            return isinstance(owner, nodes.ResultType)
        case "}":
            return is_list_brace(piece)
        case ":":
            return isinstance(owner, nodes.SwitchCase | nodes.Labelled)
    return False
