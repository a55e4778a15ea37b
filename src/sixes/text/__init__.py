"""Sentences as values, and names as people type them."""
