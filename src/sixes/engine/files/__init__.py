"""Helpers for reading and writing a game's files."""
