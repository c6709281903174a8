"""Checks everything in a declaration but its Java bodies, and the links between them."""
