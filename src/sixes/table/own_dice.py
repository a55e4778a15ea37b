"""Faces that a player rolled themselves."""

import re

from sixes.dice.sources import Dice, Faces
from sixes.errors import NotUnderstood, Refused
from sixes.text.messages import _
from sixes.text.phrases import dice_count, quoted

_TRAILING = re.compile(r"\[([0-9\s,.+\-−]*)\]$")
_MISTYPED = re.compile(r"\[ ?[0-9]+(?:[ ,;]+\w{1,2})* ?[\])}]?[.,;]?$")


def read_faces(text: str) -> Faces:
    words = text.strip("[] ").replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise NotUnderstood(_("{word} is not the face of a die.", word=quoted(word)))
    return tuple(map(int, words))


def split_faces(text: str) -> tuple[str, Faces | None]:
    match = _TRAILING.search(text)
    if not match and (slip := _MISTYPED.search(text)):
        raise NotUnderstood(
            _("{text} cannot be read as dice; end the line with faces like [6 3 2].", text=quoted(slip[0]))
        )
    return (text[: match.start()], read_faces(match[1])) if match else (text, None)


class Cup:
    """Hands out the given faces, or else rolls, and counts what a move asks for."""

    def __init__(self, dice: Dice, given: Faces | None) -> None:
        self._dice = dice
        self._given = given
        self.used = 0

    def roll(self, count: int, sides: int = 6) -> Faces:
        start, self.used = self.used, self.used + count
        if self._given is None:
            return self._dice.roll(count, sides)
        faces = self._given[start : self.used]
        for face in faces:
            if not 1 <= face <= sides:
                raise Refused(_("A d{sides} cannot show {face}.", sides=sides, face=face))
        # Too few: carry on with stand-ins, to learn how many were needed.
        return faces + (1,) * (count - len(faces))

    def check_all_used(self) -> None:
        if self._given is not None and len(self._given) != self.used:
            raise Refused(
                _("That line rolls {dice}, so it cannot take {n}.", dice=dice_count(self.used), n=len(self._given))
            )
