"""The lenses above declarations. Those that run a program name commands of the client's own."""

from collections.abc import Iterator
from pathlib import Path

from lsprotocol import types

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.base.model_paths import model_path, models_folder
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes
from lbj_lsp.client_commands import client_commands
from lbj_lsp.features.inequalities import show_command
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(_lenses)


def _lenses(server: Server, params: types.CodeLensParams) -> list[types.CodeLens]:
    uri = params.text_document.uri
    if (path := server.documents.programs.get(uri)) is None:
        return []
    file = server.analysis.check(path)
    positions = server.positions(file.source)
    return [
        types.CodeLens(positions.range(_heading(checked)), command)
        for checked in file.declarations
        for command in _commands(server, uri, checked)
    ]


def _heading(checked: CheckedDeclaration) -> Span:
    return Span(checked.node.start, checked.node.name.end).shifted(checked.offset)


def _commands(server: Server, uri: str, checked: CheckedDeclaration) -> Iterator[types.Command]:
    if show := show_command(server, uri, checked):
        yield show
    known = client_commands(server) if uri.startswith("file:") else ()
    for title, command in _runs(checked):
        if command in known:
            yield types.Command(title, command, arguments=[uri, checked.symbol.name])


def _runs(checked: CheckedDeclaration) -> Iterator[tuple[str, str]]:
    match checked.node:
        case nodes.InferenceDeclaration(clauses=clauses):
            yield "Run", "lbj.run"
            if any(isinstance(each, nodes.Setting) for each in clauses):
                yield "Show on sample", "lbj.showOnSample"
        case nodes.FunctionDeclaration(definition=nodes.Learn()):
            symbol = checked.symbol
            model = model_path(models_folder(symbol.path), symbol.package, symbol.name)
            yield f"Train ({_state(model)})", "lbj.train"


def _state(model: Path) -> str:
    try:
        return "has a model" if model.is_file() else "no model yet"
    except OSError:
        return "its model cannot be read"
