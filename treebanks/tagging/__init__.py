"""Part-of-speech tagging and lemmatisation, learned from any parsed corpus."""
