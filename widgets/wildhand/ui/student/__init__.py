"""A student's other pages: the course map, field guide, review, own work and own deck."""
