"""Lessons inside a school's platform, as SCORM 1.2. All of this runs in Pyodide too."""
