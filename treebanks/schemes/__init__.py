"""What the tags and labels of AGDT, PROIEL and Universal Dependencies mean."""
