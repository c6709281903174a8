"""`Record` and the readers."""
