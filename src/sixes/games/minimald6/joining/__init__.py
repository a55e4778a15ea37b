"""Making characters, all at once or a step at a time."""
