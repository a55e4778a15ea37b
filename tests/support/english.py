"""Finding English in what a door says in the pseudo-language."""

import re


def english_in(said):
    """Words in plain letters. Players should type Greek."""
    return set(re.findall(r"[A-Za-z]{3,}", said))
