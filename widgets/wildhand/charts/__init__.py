"""Rows in, a plotly figure out. Both stay plain data until someone asks for pandas or plotly."""
