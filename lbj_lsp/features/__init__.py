"""One module for each feature. Its `register(server)` adds handlers, which only convert."""

from lbj_lsp.features import configuration, definition, diagnostics, hover, lifecycle

FEATURES = (lifecycle, configuration, diagnostics, definition, hover)
