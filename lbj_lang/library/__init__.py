"""The built-in names, as data."""
