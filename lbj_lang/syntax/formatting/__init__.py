"""The formatter. It keeps the author's line breaks, and chooses all other white space."""
