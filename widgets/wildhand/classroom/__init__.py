"""The live class. Each student has a kernel of their own, and they meet in one database."""
