"""The `wildhand` command, with a module for each subcommand."""
