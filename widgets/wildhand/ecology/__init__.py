"""Models of nature: cascades, energy, clearing and a conservation budget."""
