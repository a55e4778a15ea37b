"""What Sixes says, kept as values until a door words them for one reader.

A message is a whole sentence or label, with named slots. Its English stands in the code, as a literal.
"""

from collections.abc import Iterable
from functools import cache
from string import Formatter
from typing import Any, Protocol


class Catalogue(Protocol):
    """As `gettext` makes them."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, n: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


class Prose(str):
    """Someone's own words. If they end in a stop of their own, the sentence round them adds none."""

    __slots__ = ()


class Term(str):
    """Words that came with Sixes, such as a class. Rules and storage see the English, and a reader sees `words`."""

    __slots__ = ("english", "words")
    english: str
    words: "Message"

    def add_pieces(self, language: "Language", pieces: list[Any]) -> None:
        if language.code == ENGLISH.code:
            pieces.append(self.english)
        else:
            self.words.add_pieces(language, pieces)


class Message:
    """A slot holds text, a number, another message, or a piece with a `text`, which a door may draw its own way."""

    __slots__ = ("context", "english", "plural", "slots")

    def __init__(self, english: str, slots: dict[str, Any], plural: str = "", context: str = "") -> None:
        self.english, self.slots, self.plural, self.context = english, slots, plural, context

    def fill(self, **slots: object) -> "Message":
        """For slots that a choice of sentences shares. A sentence need not use them all."""
        return type(self)(self.english, self.slots | slots, self.plural, self.context)

    def add_pieces(self, language: "Language", pieces: list[Any]) -> None:
        for words, slot, style in _parsed(language.template(self)):
            if pieces and type(pieces[-1]) is Prose and pieces[-1].endswith((".", "!", "?", "…")):
                words = words.removeprefix(".")
            if words:
                pieces.append(words)
            if slot:
                value = self.slots[slot]
                if isinstance(value, (Message, Term)):
                    value.add_pieces(language, pieces)
                else:
                    pieces.append(language.number(value, style) if isinstance(value, (int, float)) else value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return False
        return self.english == other.english and self.slots == other.slots and self.context == other.context

    def __hash__(self) -> int:
        return hash(self.english)

    def __str__(self) -> str:
        """In English, for a server's log or a file. What a person reads goes through their `Language`."""
        return ENGLISH.say(self)

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"


class _Run(Message):
    """Parts in a row, with no words of ours."""

    __slots__ = ()

    def add_pieces(self, language: "Language", pieces: list[Any]) -> None:
        for part in self.slots["parts"]:
            if isinstance(part, (Message, Term)):
                part.add_pieces(language, pieces)
            else:
                pieces.append(str(part) if isinstance(part, int) else part)

    def fill(self, **slots: object) -> Message:
        return verbatim(*(part.fill(**slots) if isinstance(part, Message) else part for part in self.slots["parts"]))

    def __bool__(self) -> bool:
        return bool(self.slots["parts"])


class _Clipped(Message):
    __slots__ = ()

    def add_pieces(self, language: "Language", pieces: list[Any]) -> None:
        text, most = language.say(self.slots["message"]), self.slots["most"]
        pieces.append(text if len(text) <= most else f"{text[: most - 1]}…")


class Language:
    """With no catalogue, English."""

    def __init__(self, catalogue: Catalogue | None = None, code: str = "en") -> None:
        self._catalogue, self.code = catalogue, code
        marks = {",": _THOUSANDS, ".": _POINT}
        self._marks = str.maketrans({mark: self.template(ours) for mark, ours in marks.items()})

    def template(self, message: Message) -> str:
        if not self._catalogue:
            return message.plural if message.plural and message.slots["n"] != 1 else message.english
        if message.plural:
            return self._catalogue.ngettext(message.english, message.plural, abs(message.slots["n"]))
        if message.context:
            return self._catalogue.pgettext(message.context, message.english)
        return self._catalogue.gettext(message.english)

    def number(self, value: float, style: str = "") -> str:
        written = format(value, style)
        return written.translate(self._marks) if self._catalogue else written

    def pieces(self, message: Message | Term) -> list[Any]:
        """Its words, and between them whatever else its slots hold."""
        pieces: list[Any] = []
        message.add_pieces(self, pieces)
        return pieces

    def plain(self, pieces: Iterable[Any]) -> str:
        return "".join([piece if isinstance(piece, str) else self.say(piece.text) for piece in pieces])

    def say(self, message: Message | str) -> str:
        if isinstance(message, str):
            return self.plain(self.pieces(message)) if isinstance(message, Term) else message
        if message is NOTHING:  # most of a form's hints and prompts
            return ""
        return self.plain(self.pieces(message)) if message.slots else self.template(message)


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str]]:
    return [(words, slot, style or "") for words, slot, style, _how in Formatter().parse(template)]


def _(english: str, /, **slots: object) -> Message:
    return Message(english, slots)


def ngettext(one: str, many: str, n: int, /, **slots: object) -> Message:
    """The number is the slot `n`."""
    return Message(one, {"n": n, **slots}, many)


def pgettext(context: str, english: str, /, **slots: object) -> Message:
    """For English that has another sense elsewhere. Only translators see the context."""
    return Message(english, slots, context=context)


def verbatim(*parts: object) -> Message:
    """Names, players' own words or punctuation, which no language changes. Messages among them are still worded."""
    return _Run("", {"parts": [*filter(None, parts)]})


def joined(parts: Iterable[object], between: Message | str = " ") -> Message:
    """Whole sentences, or the items of a list, one after another. Empty ones are left out."""
    return verbatim(*[each for part in parts if part for each in (between, part)][1:])


def clipped(message: Message, most: int) -> Message:
    """As plain text, of so many characters at most."""
    return _Clipped("", {"message": message, "most": most})


def decimal(written: str) -> Message:
    """A number that is already in digits, such as `3.5`, with the reader's decimal point."""
    whole, point, rest = written.partition(".")
    return verbatim(whole, point and _POINT, rest)


# Translators: the mark in 1,000. If yours is a space, make it a no-break space.
_THOUSANDS = pgettext("between thousands", ",")
# Translators: the mark in 41.7.
_POINT = pgettext("decimal point", ".")
ENGLISH = Language()
NOTHING = verbatim()
