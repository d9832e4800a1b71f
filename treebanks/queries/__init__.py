"""Look-up, patterns and concordances."""
