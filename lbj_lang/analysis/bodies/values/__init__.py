"""Types Java's expressions: names, operators, members and applications."""
