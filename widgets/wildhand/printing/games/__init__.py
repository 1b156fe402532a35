"""Each game on paper: its cards in order, and the words of its rules sheet."""
