"""The widgets. Each has its script and its stylesheet beside its Python."""
