"""Semantic tokens: for a whole document, for a range, or as a change since the last answer."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from lsprotocol import types

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.analysis.queries.structure.roles import Role, Trait, words
from lbj_lang.base.spans import Source
from lbj_lsp.server import Server
from lbj_lsp.staleness import Staleness

# Standard types alone, so that any theme colours an inference variable apart from a function.
_TYPES = {
    Role.FUNCTION: "function",
    Role.INFERENCE_VARIABLE: "enum",
    Role.CONSTRAINT: "macro",
    Role.INFERENCE: "namespace",
    Role.CLASS: "class",
    Role.PARAMETER: "parameter",
    Role.VARIABLE: "variable",
    Role.FIELD: "property",
    Role.METHOD: "method",
}
_MODIFIERS = {
    Trait.DECLARED: "declaration",
    Trait.WRITTEN: "modification",
    Trait.CONSTANT: "readonly",
    Trait.STATIC: "static",
    Trait.LIBRARY: "defaultLibrary",
    Trait.CHOSEN: "inferenceVariable",
}
_LEGEND = types.SemanticTokensLegend(
    [_TYPES[each] for each in Role], [_MODIFIERS[each] for each in Trait]
)
_NUMBERS = {role: number for number, role in enumerate(Role)}

_Piece = tuple[int, int, tuple[int, ...]]
"""A declaration's numbers: the two that place its first token, and the rest."""


class _Run(NamedTuple):
    """A declaration's tokens. Each is placed from the one before, so moving them changes none."""

    first: int
    last: int
    """Where the first token and the last start in the chunk."""
    numbers: tuple[int, ...]


def register(server: Server) -> None:
    tokens = _Tokens(server)

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, _LEGEND)
    def full(params: types.SemanticTokensParams) -> types.SemanticTokens | None:
        answer = tokens.answer(params.text_document.uri)
        return types.SemanticTokens(_joined(answer[1]), answer[0]) if answer else None

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL_DELTA, _LEGEND)
    def delta(
        params: types.SemanticTokensDeltaParams,
    ) -> types.SemanticTokens | types.SemanticTokensDelta | None:
        old_id, old = tokens.answers.get(params.text_document.uri, (None, []))
        if not (answer := tokens.answer(params.text_document.uri)):
            return None
        new_id, new = answer
        if old_id != params.previous_result_id:
            return types.SemanticTokens(_joined(new), new_id)
        return types.SemanticTokensDelta(_edits(old, new), new_id)

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, _LEGEND)
    def within(params: types.SemanticTokensRangeParams) -> types.SemanticTokens | None:
        if not (file := tokens.staleness.shown(params.text_document.uri)):
            return None
        start, end = map(
            server.positions(file.source).offset, (params.range.start, params.range.end)
        )
        touched = [
            each for each in file.declarations if start - each.node.end <= each.offset <= end
        ]
        return types.SemanticTokens(_joined(tokens.pieces(file, touched)))


class _Tokens:
    def __init__(self, server: Server) -> None:
        self.answers: dict[str, tuple[str, list[_Piece]]] = {}
        """The latest for each open document, with its id."""
        self.staleness = Staleness(server, self._refresh)
        self._server = server
        self._ids = count()
        self._run = per_declaration(self._encode)
        server.followers.append(self._forget_closed)

    def answer(self, uri: str) -> tuple[str, list[_Piece]] | None:
        if not (file := self.staleness.shown(uri)):
            return None
        self.answers[uri] = str(next(self._ids)), self.pieces(file, file.declarations)
        return self.answers[uri]

    def pieces(self, file: CheckedFile, declarations: Sequence[CheckedDeclaration]) -> list[_Piece]:
        locate, previous = self._server.positions(file.source).line_and_column, (0, 0)
        pieces = []
        for checked in declarations:
            if run := self._run(checked):
                pieces.append((*_step(previous, locate(checked.offset + run.first)), run.numbers))
                previous = locate(checked.offset + run.last)
        return pieces

    def _encode(self, checked: CheckedDeclaration) -> _Run | None:
        if not (found := list(words(checked))):
            return None
        locate = self._server.positions(Source("", checked.chunk.text)).line_and_column
        numbers: list[int] = []
        previous = 0, 0
        for (start, end), role, traits in found:
            place = locate(start)
            length = locate(end)[1] - place[1]
            numbers += *_step(previous, place), length, _NUMBERS[role], traits.value
            previous = place
        return _Run(found[0].span.start, found[-1].span.start, tuple(numbers[2:]))

    def _refresh(self) -> None:
        ability = self._server.workspace_abilities.semantic_tokens
        if ability and ability.refresh_support:
            self._server.workspace_semantic_tokens_refresh(None)

    def _forget_closed(self) -> None:
        for uri in self.answers.keys() - self._server.documents.programs.keys():
            del self.answers[uri]


def _step(previous: tuple[int, int], place: tuple[int, int]) -> tuple[int, int]:
    lines = place[0] - previous[0]
    return lines, place[1] if lines else place[1] - previous[1]


def _joined(pieces: Sequence[_Piece]) -> list[int]:
    data: list[int] = []
    for lines, columns, numbers in pieces:
        data += lines, columns
        data += numbers
    return data


def _edits(old: list[_Piece], new: list[_Piece]) -> list[types.SemanticTokensEdit]:
    """One edit, from the first declaration that differs to the last."""
    if old == new:
        return []
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    removed, added = old[start : len(old) - tail], new[start : len(new) - tail]
    return [types.SemanticTokensEdit(_length(old[:start]), _length(removed), _joined(added))]


def _shared(old: list[_Piece], new: list[_Piece]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(old), len(new)))


def _length(pieces: list[_Piece]) -> int:
    return sum(2 + len(numbers) for _, _, numbers in pieces)
