"""Checks Java statements, expressions and formulas, and records their types and names."""
