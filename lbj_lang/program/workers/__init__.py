"""Gives heads and training trials to workers, each of which builds the program again."""
