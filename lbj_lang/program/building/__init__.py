"""Turns checked declarations into the objects that run them."""
