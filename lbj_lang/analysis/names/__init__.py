"""Finds what a name means: a declaration, a host class or a part of the library."""
