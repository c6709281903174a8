"""Answers an editor's questions about a checked file, by offset and with no protocol."""
