"""What runs in Pyodide. The build runs notebooks with the same runner."""
