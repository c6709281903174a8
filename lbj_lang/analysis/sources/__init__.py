"""The files that a check reads: open documents, the disk, and the project around them."""
