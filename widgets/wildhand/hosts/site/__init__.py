"""The course as plain files. `in_browser/` is the part that runs in Pyodide."""
