"""Compiles constraints: bodies that fill tapes, and tests of what the tapes hold."""
