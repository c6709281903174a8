"""One module for each feature. Its `register(server)` adds handlers, which only convert."""

from lbj_lsp.features import (
    code_actions,
    configuration,
    definition,
    diagnostics,
    formatting,
    hover,
    inequalities,
    lenses,
    lifecycle,
)

FEATURES = (
    lifecycle,
    configuration,
    diagnostics,
    definition,
    hover,
    lenses,
    inequalities,
    code_actions,
    formatting,
)
