"""The command line, the Voilà launcher and the page template."""
