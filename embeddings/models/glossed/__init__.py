"""The `glossed` model: `fused`, joined with the English glosses of a dictionary."""
