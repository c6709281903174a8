"""The call hierarchy. An item carries its file and name, so it stays valid through edits."""

from lsprotocol import types

from lbj_lang.analysis.queries.navigation.calls import Callee, Calls, callee_of, callees, callers
from lbj_lang.analysis.queries.navigation.references import Home
from lbj_lsp.features.symbols import KINDS
from lbj_lsp.places import folders, use_under
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_PREPARE_CALL_HIERARCHY)(_prepare)
    server.feature(types.CALL_HIERARCHY_INCOMING_CALLS)(_incoming)
    server.feature(types.CALL_HIERARCHY_OUTGOING_CALLS)(_outgoing)


def _prepare(
    server: Server, params: types.CallHierarchyPrepareParams
) -> list[types.CallHierarchyItem] | None:
    use = use_under(server, params.text_document.uri, params.position)
    callee = callee_of(server.analysis, use.target) if use else None
    return [_item(server, callee)] if callee else None


def _incoming(
    server: Server, params: types.CallHierarchyIncomingCallsParams
) -> list[types.CallHierarchyIncomingCall]:
    home = _home(params.item)
    return [
        types.CallHierarchyIncomingCall(_item(server, each.other), _ranges(server, each))
        for each in (callers(server.analysis, folders(server), home) if home else ())
    ]


def _outgoing(
    server: Server, params: types.CallHierarchyOutgoingCallsParams
) -> list[types.CallHierarchyOutgoingCall]:
    home = _home(params.item)
    return [
        types.CallHierarchyOutgoingCall(_item(server, each.other), _ranges(server, each))
        for each in (callees(server.analysis, home) if home else ())
    ]


def _item(server: Server, callee: Callee) -> types.CallHierarchyItem:
    entry, positions = callee.entry, server.positions(callee.source)
    return types.CallHierarchyItem(
        entry.name,
        KINDS[entry.part],
        server.documents.uri(callee.path),
        positions.range(entry.span),
        positions.range(entry.name_span),
        detail=entry.detail,
        data=callee.home.path,
    )


def _home(item: types.CallHierarchyItem) -> Home | None:
    return Home(item.data, item.name) if isinstance(item.data, str) else None


def _ranges(server: Server, calls: Calls) -> list[types.Range]:
    return [server.positions(each.place.source).range(each.place.span) for each in calls.uses]
