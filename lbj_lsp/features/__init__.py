"""One module for each feature. Its `register(server)` adds handlers, which only convert."""

from lbj_lsp.features import (
    code_actions,
    completion,
    configuration,
    definition,
    diagnostics,
    formatting,
    hover,
    inequalities,
    lenses,
    lifecycle,
    signature_help,
)

FEATURES = (
    lifecycle,
    configuration,
    diagnostics,
    definition,
    hover,
    completion,
    signature_help,
    lenses,
    inequalities,
    code_actions,
    formatting,
)
