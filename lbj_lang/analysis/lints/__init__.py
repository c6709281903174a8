"""Warnings about constraints that are legal, but unlikely to say what their author meant."""
