"""The words that the game itself puts on a sheet."""

from collections.abc import Iterable

from sixes.text.terms import derived, from_pack

FIRST_SKILL = from_pack("shoes", "first skill", "Do Anything")
_WOUND = from_pack("shoes", "wound on a body part", "Hurt {part}")
_STRANGER = from_pack("shoes", "note on a stranger", "{looks} and {manner}")
TERMS = FIRST_SKILL, _WOUND, _STRANGER


def wound_on(part: str) -> str:
    return derived(str.format, _WOUND, part=derived(str.lower, part))


def note_on_stranger(looks: str, manner: str) -> str:
    return derived(str.format, _STRANGER, looks=looks, manner=derived(str.lower, manner))


def as_rolled(note: str, looks: Iterable[str], manners: Iterable[str]) -> str:
    """With its terms, if those two tables' rows make it."""
    first, _and, second = note.partition(" and ")
    look = next((each for each in looks if each == first), None)
    manner = next((each for each in manners if each.lower() == second), None)
    return note_on_stranger(look, manner) if look and manner else note
