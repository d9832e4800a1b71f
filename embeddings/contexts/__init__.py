"""Contexts, their counts and their weights."""
