"""Narration as typed pieces. It is written once, and each door escapes it for its own medium."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from sixes.dice.sources import Faces

Tone: TypeAlias = Literal["good", "bad", "mixed"]


class Name(Struct, frozen=True, tag="name"):
    text: str


class Pips(Struct, frozen=True, tag="dice"):
    faces: Faces
    sides: int = 6
    dim: tuple[int, ...] = ()  # positions of the dice that do not count

    @property
    def text(self) -> str:
        return f"[{' '.join(map(str, self.faces))}]"


class Verdict(Struct, frozen=True, tag="verdict"):
    text: str
    tone: Tone


class Break(Struct, frozen=True, tag="break"):
    text: ClassVar[str] = " "


Piece: TypeAlias = str | Name | Pips | Verdict | Break
Story: TypeAlias = Sequence[Piece]
BREAK = Break()


def plain(story: Story) -> str:
    return "".join([piece if isinstance(piece, str) else piece.text for piece in story])


def only_one(faces: Faces, counted: int) -> Pips:
    """Dice of which a single one, showing that face, counts."""
    kept = faces.index(counted)
    return Pips(faces, dim=tuple(at for at in range(len(faces)) if at != kept))


def names(texts: Iterable[str]) -> list[Piece]:
    """`A, B and C`."""
    pieces: list[Piece] = [piece for text in texts for piece in (", ", Name(text))]
    del pieces[:1]
    if len(pieces) > 1:
        pieces[-2] = " and "
    return pieces


def sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def trying(action: str) -> str:
    """The end of a sentence about a roll."""
    return sentence(f" to {action}") if action else "."
