"""Keeping the static site on a device: the scripts of its pages."""
