"""Describes Python classes from their source, which is parsed and never run."""
