"""Model files, and whether one is still current."""
