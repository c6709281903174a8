"""Precision, recall and F1."""
