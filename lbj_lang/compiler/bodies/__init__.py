"""Compiles Java statements and expressions."""
