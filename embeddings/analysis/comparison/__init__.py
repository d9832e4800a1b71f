"""Which words two subcorpora use differently, how surely, and in which passages."""
