"""An evaluation as files: CSV, LaTeX, figures and an HTML report."""
