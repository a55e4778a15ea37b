"""What an event adds to a chronicle's figures, in terms that every game shares."""

from typing import TypeAlias

from msgspec import Struct

from sixes.dice.sources import Faces


class Attempt(Struct, frozen=True):
    who: str
    faces: Faces  # six-sided, and high is good
    failed: bool
    id: str = ""


class Gain(Struct, frozen=True):
    """A skill or weakness."""

    who: str
    what: str
    attempt: str  # the id of the one that earned it


Deed: TypeAlias = Attempt | Gain
