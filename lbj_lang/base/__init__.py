"""Spans, diagnostics, errors, and the types that the other packages share."""
