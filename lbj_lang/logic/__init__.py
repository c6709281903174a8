"""Turns formulas into linear inequalities."""
