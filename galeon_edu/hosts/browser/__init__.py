"""The static site: the package in Pyodide, in a worker. `build/` writes it; the modules here run in it."""
