"""The models, each of which turns a corpus into a space."""
