"""Turns a checked tree into Python code objects that carry `.lbj` line numbers."""
