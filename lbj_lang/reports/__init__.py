"""Streamed results, as tables and JSON."""
