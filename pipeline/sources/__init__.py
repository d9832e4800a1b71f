"""Public data: where it is, and how it is fetched and found."""
