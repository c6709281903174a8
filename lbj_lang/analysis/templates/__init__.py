"""Lowers constraint statements to templates, which the compiler and the hover both read."""
