"""Java's operators, casts and arrays, where Python's own would differ."""
