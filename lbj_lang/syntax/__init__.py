"""Turns text into a tree and its errors."""
