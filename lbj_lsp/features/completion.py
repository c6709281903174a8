"""Completion. An item's documentation is written only when the client asks for it."""

from contextlib import suppress

from lsprotocol import types

from lbj_lang.analysis.queries.completion.places import completion_at
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.descriptions import description_of
from lbj_lang.base.errors import LbjError
from lbj_lang.notation.hovers import description_document
from lbj_lsp.markup import markup
from lbj_lsp.server import Server

_KINDS = {
    Category.KEYWORD: types.CompletionItemKind.Keyword,
    Category.LABEL: types.CompletionItemKind.Value,
    Category.VARIABLE: types.CompletionItemKind.Variable,
    Category.FIELD: types.CompletionItemKind.Field,
    Category.METHOD: types.CompletionItemKind.Method,
    Category.FUNCTION: types.CompletionItemKind.Function,
    Category.CLASS: types.CompletionItemKind.Class,
    Category.PACKAGE: types.CompletionItemKind.Module,
}
_OPTIONS = types.CompletionOptions(trigger_characters=[".", "@", '"'], resolve_provider=True)


def register(server: Server) -> None:
    latest: dict[str, Proposal] = {}

    @server.feature(types.TEXT_DOCUMENT_COMPLETION, _OPTIONS)
    def complete(params: types.CompletionParams) -> types.CompletionList | None:
        spot = server.spot(params.text_document.uri, params.position)
        found = spot and completion_at(server.analysis, spot.path, spot.offset)
        if not spot or not found:
            return None
        latest.clear()
        latest.update((each.text, each) for each in found.proposals)
        where = server.positions(spot.file.source).range(found.span)
        return _list(server, found.proposals, where, found.is_partial)

    @server.feature(types.COMPLETION_ITEM_RESOLVE)
    def resolve(item: types.CompletionItem) -> types.CompletionItem:
        subject = latest[item.label].subject if item.label in latest else None
        with suppress(LbjError):  # An edit may have removed the declaration since.
            if subject:
                document = description_document(description_of(server.analysis, subject))
                item.documentation = markup(document, _item_abilities(server).documentation_format)
        return item


def _list(
    server: Server, proposals: list[Proposal], where: types.Range, is_partial: bool
) -> types.CompletionList:
    """A client that takes a default range is spared its repetition in every item."""
    ability = server.document_abilities.completion
    defaults = ability and ability.completion_list and ability.completion_list.item_defaults
    is_shared = "editRange" in (defaults or ())
    has_snippets = _item_abilities(server).snippet_support
    items = []
    for rank, each in enumerate(proposals):
        text, kind = each.text, _KINDS[each.category]
        item = types.CompletionItem(text, kind=kind, detail=each.detail, sort_text=f"{rank:03}")
        if has_snippets and each.tail:
            text = text.replace("$", "\\$") + each.tail
            item.insert_text_format = types.InsertTextFormat.Snippet
        if is_shared:
            item.text_edit_text = text
        else:
            item.text_edit = types.TextEdit(where, text)
        items.append(item)
    shared = types.CompletionItemDefaults(edit_range=where) if is_shared else None
    return types.CompletionList(is_incomplete=is_partial, items=items, item_defaults=shared)


def _item_abilities(server: Server) -> types.ClientCompletionItemOptions:
    ability = server.document_abilities.completion
    return (ability and ability.completion_item) or types.ClientCompletionItemOptions()
