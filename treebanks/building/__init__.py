"""From treebank files to a stored corpus."""
