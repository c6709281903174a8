"""Ordered work on local processes or a Dask cluster. It knows nothing of programs."""
