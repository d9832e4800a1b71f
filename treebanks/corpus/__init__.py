"""The stored corpus, its metadata and its subcorpora."""
