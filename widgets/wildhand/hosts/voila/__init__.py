"""The course in kernels: the Voilà launcher, the class server and the page template."""
