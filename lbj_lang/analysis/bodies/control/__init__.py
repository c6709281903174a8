"""Checks statements: scopes, results, constraints and the flow of control."""
