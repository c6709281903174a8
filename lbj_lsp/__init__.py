"""The LBJ language server."""
