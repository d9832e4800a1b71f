"""The lemma supergraph, walks on it and the skip-gram that learns from them."""
