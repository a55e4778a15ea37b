"""Duels: Staredown, Targeting from three up, Draw, Fire."""
