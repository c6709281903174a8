"""What an editor draws over a whole file: its outline, colours, folds and hints."""
