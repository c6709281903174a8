"""Signature help."""

from lsprotocol import types

from lbj_lang.analysis.queries.calls import Form, call_at
from lbj_lsp.server import Server

_OPTIONS = types.SignatureHelpOptions(trigger_characters=["(", ","], retrigger_characters=[")"])


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, _OPTIONS)(_help)


def _help(server: Server, params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    spot = server.spot(params.text_document.uri, params.position)
    found = spot and call_at(server.analysis, spot.path, spot.offset)
    if not found:
        return None
    chosen, argument = found.forms[found.chosen], found.argument
    if chosen.is_variadic:
        argument = min(argument, len(chosen.parameters) - 1)
    signatures = [_signature(server, each) for each in found.forms]
    return types.SignatureHelp(signatures, found.chosen, argument)


def _signature(server: Server, form: Form) -> types.SignatureInformation:
    """Offsets, where the client takes them, since a parameter's text may occur earlier too."""
    ability = server.document_abilities.signature_help
    details = ability and ability.signature_information
    wishes = details and details.parameter_information
    width = server.workspace.position_codec.client_num_units
    start, parameters = width(f"{form.name}("), []
    for each in form.parameters:
        end = start + width(each)
        has_offsets = wishes and wishes.label_offset_support
        parameters.append(types.ParameterInformation((start, end) if has_offsets else each))
        start = end + len(", ")
    label = f"{form.name}({', '.join(form.parameters)})"
    return types.SignatureInformation(label, form.doc or None, parameters)
