"""What `wildhand check` looks for in a folder of lessons."""
