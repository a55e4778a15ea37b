"""Dice, their notation and their exact odds, on the standard library alone."""
