"""Packs: what every game's have in common. The rest is in each game's `pack.py`."""
