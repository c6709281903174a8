"""The exact search and its explanations. The only importer of PuLP."""
