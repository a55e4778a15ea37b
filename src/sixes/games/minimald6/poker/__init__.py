"""Poker: Money Dice, hidden hands, cheating, and the showdown."""
