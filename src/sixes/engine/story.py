"""Narration: whole sentences, with typed pieces in their slots. Each door escapes it for its own medium."""

from collections.abc import Iterable
from typing import ClassVar, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from sixes.dice.pools import written
from sixes.dice.sources import Faces
from sixes.text.messages import Language, Message, Prose, Term, verbatim
from sixes.text.phrases import all_of
from sixes.text.terms import derived

Tone: TypeAlias = Literal["good", "bad", "mixed"]


class Name(Struct, frozen=True, tag="name"):
    text: str


class Pips(Struct, frozen=True, tag="dice"):
    faces: Faces
    sides: int = 6
    dim: tuple[int, ...] = ()  # positions of the dice that do not count
    # Few dice have these, and a view holds many dice, so they are left out of it where they are unset.
    marks: tuple[str, ...] | UnsetType = UNSET  # as in `dice.pools`, for each face
    fudge: bool | UnsetType = UNSET  # the faces are -1, 0 and 1

    @property
    def text(self) -> str:
        if self.marks:
            return f"[{' '.join(written(self.faces, self.dim, self.marks, bool(self.fudge)))}]"
        return f"[{' '.join(map(str, self.faces))}]"

    def each(self) -> list[tuple[str, str]]:
        """What each die shows, and its marks."""
        shown = written(self.faces, (), (), bool(self.fudge))
        return list(zip(shown, self.marks or [""] * len(shown), strict=True))

    def part(self, start: int, stop: int) -> "Pips":
        dim = tuple(at - start for at in self.dim if start <= at < stop)
        return Pips(self.faces[start:stop], self.sides, dim, self.marks and self.marks[start:stop], self.fudge)


class Verdict(Struct, frozen=True, tag="verdict"):
    text: str
    tone: Tone


class Break(Struct, frozen=True, tag="break"):
    text: ClassVar[str] = " "


class _Stress(Struct, frozen=True):
    """Where a verdict starts, or with its tone, where it ends."""

    text: ClassVar[str] = ""
    tone: Tone | None = None


Piece: TypeAlias = str | Name | Pips | Verdict | Break
Story: TypeAlias = Iterable[Message | Piece]  # a space goes between any two, unless one is a break
BREAK = Break()


def verdict(words: Message | str, tone: Tone) -> Message:
    return verbatim(_Stress(), words, _Stress(tone))


def stressed(sentence: Message, tone: Tone) -> Message:
    """A sentence whose verdict is just the part from `{start}` to `{end}`."""
    return sentence.fill(start=_Stress(), end=_Stress(tone))


def told(story: Story) -> Message:
    parts: list[Message | Piece] = []
    for part in filter(None, story):
        parts += (" ", part) if parts and part is not BREAK and parts[-1] is not BREAK else (part,)
    return verbatim(*parts)


def worded(story: Story, language: Language) -> list[Piece]:
    pieces: list[Piece] = []
    words = ""
    for piece in language.pieces(told(story)):
        if isinstance(piece, str):
            words += piece
            continue
        if isinstance(piece, Name) and isinstance(piece.text, Term):
            piece = Name(language.say(piece.text))
        if isinstance(piece, _Stress) and piece.tone:
            pieces.append(Verdict(words, piece.tone))
        else:
            pieces += filter(None, (words, None if isinstance(piece, _Stress) else piece))
        words = ""
    return [*pieces, words] if words else pieces


def in_rows(rows: Iterable[str]) -> list[Break | str]:
    """Someone's own words, with a break between their lines."""
    return [piece for row in rows if row for piece in (BREAK, row)][1:]


def prose(text: str) -> str:
    """As `Prose`, for words that may be a term."""
    return derived(Prose, text)


def only_one(faces: Faces, counted: int) -> Pips:
    """Dice of which a single one, showing that face, counts."""
    kept = faces.index(counted)
    return Pips(faces, dim=tuple(at for at in range(len(faces)) if at != kept))


def names(texts: Iterable[str]) -> Message:
    every = list(map(Name, texts))
    return all_of(every, most=len(every))
