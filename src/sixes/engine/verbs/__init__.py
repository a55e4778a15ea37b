"""Moves that are the same in every game."""
