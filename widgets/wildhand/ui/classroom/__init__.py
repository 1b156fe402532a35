"""The pages of a class that shares one server: its tables, and the teacher's console."""
