"""A head's 0-1 program, in the formats of other tools."""
