"""Finds and changes the uses of a name, across files."""
