"""Vectors, neighbour search and interchange with other tools."""
