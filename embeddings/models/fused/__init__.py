"""The `fused` model: the best synonyms from the corpus alone."""
