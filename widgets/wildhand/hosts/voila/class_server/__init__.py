"""`wildhand serve --class`: one laptop serving a class on a school network."""
