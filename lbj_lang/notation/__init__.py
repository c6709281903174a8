"""Writes rows as text and Markdown."""
