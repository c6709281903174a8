"""The `lbj` command: arguments only."""
