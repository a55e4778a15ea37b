"""Gunfights: rounds, cover, and the three ways to count ammunition."""
