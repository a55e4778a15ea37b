"""Bounds on what strangers can make a server do, and on what it believes of them."""
