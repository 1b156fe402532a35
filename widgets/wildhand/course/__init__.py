"""The lessons' outlines, their questions and positions, and a student's progress."""
