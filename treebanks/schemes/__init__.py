"""What the tags and labels of each annotation scheme mean. To add a scheme, add a module that sets `SCHEME`."""
