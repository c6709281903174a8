"""`load()` and `Program`: the only package that wires the others together."""
