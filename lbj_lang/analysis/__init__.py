"""Finds names, types, diagnostics and templates. It reads host source, and never runs it."""
