"""Explanations, word sketches and comparisons of subcorpora."""
