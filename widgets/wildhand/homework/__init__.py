"""Setting homework, handing it in, and marking it."""
