"""Building the pocket edition. It uses only the standard library, so that it needs no environment."""
