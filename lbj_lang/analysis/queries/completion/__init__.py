"""Completion. The grammar says which keywords may come next, and the checker which names."""
