"""The problems that an import can have."""

from lbj_lang.base.diagnostics import Code, Severity

UNRESOLVED_IMPORT = Code(
    "unresolved-import",
    "An import cannot be found, so the names that it may provide are not checked.",
    Severity.WARNING,
)
