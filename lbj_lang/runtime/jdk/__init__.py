"""The implementations of the classes that `library.java` describes."""
