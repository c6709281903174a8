"""The learning algorithms. They see numbered features, and nothing of a program."""
