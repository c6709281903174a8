"""The terminal and the output file: messages, columns, progress and interrupts."""
