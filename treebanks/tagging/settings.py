"""The kinds of tagger, importable without NumPy."""

TAGGERS = ("maxent", "hmm", "baseline")
DEFAULT_TAGGER = TAGGERS[0]
