"""Solutions as tables, rows and JSON."""
