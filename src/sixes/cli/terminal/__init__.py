"""A table played at the keyboard."""
