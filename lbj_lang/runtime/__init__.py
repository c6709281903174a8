"""What compiled code calls: Java's values and methods, functions and features."""
