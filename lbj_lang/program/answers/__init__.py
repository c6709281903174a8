"""A head's solution, and what is said of it: changes, grades, failures and display."""
