"""Learners, training and model files."""
