"""Lists, counts and quotations, for the slots of a message."""

import re
from collections.abc import Iterable
from typing import Any

from sixes import limits
from sixes.text.messages import Language, Message, Term, _, joined, ngettext, pgettext, verbatim

# Translators: the end of a list. {first} is all the other items, with commas between them.
_AND = _("{first} and {last}")
# Translators: the end of a list. {first} is all the other items, with commas between them.
_OR = _("{first} or {last}")
# Translators: Spanish has “Ana e Inés”. Where the sound makes no difference, repeat the usual form.
_AND_I = pgettext("before the sound i", "{first} and {last}")
# Translators: Spanish has “Ana u Olga”. Where the sound makes no difference, repeat the usual form.
_OR_O = pgettext("before the sound o", "{first} or {last}")
_BY_SOUND = {_AND.english: (r"\W*(?:[ií]|h[ií](?![aeoáéó]))", _AND_I), _OR.english: (r"\W*(?:h?[oó]|8|11\b)", _OR_O)}


class _List(Message):
    """Its joining word may depend on the sound that follows."""

    __slots__ = ()

    def add_pieces(self, language: Language, pieces: list[Any]) -> None:
        sound, other = _BY_SOUND[self.english]
        matters = language.template(other) != language.template(self)
        if matters and re.match(sound, language.say(verbatim(self.slots["last"])), re.IGNORECASE):
            other.fill(**self.slots).add_pieces(language, pieces)
        else:
            super().add_pieces(language, pieces)


def _listed(pattern: Message, items: Iterable[object], most: int) -> Message:
    parts = list(items)
    if len(parts) > most:
        # Translators: the last item of a list that is cut short, as in “Ann, Bo and 3 more”.
        parts[most - 1 :] = [ngettext("{n} more", "{n} more", len(parts) - most + 1)]
    if len(parts) < 2:
        return joined(parts)
    return _List(pattern.english, {"first": joined(parts[:-1], ", "), "last": parts[-1]})


def all_of(items: Iterable[object], most: int = 12) -> Message:
    return _listed(_AND, items, most)


def one_of(items: Iterable[object], most: int = 12) -> Message:
    return _listed(_OR, items, most)


def dice_count(number: int) -> Message:
    return ngettext("{n:,} die", "{n:,} dice", number)


def quoted(text: str) -> Message:
    if not isinstance(text, Term):
        text = " ".join(text.splitlines())
        text = text if len(text) <= limits.NAME else f"{text[: limits.NAME]}…"
    # Translators: your quotation marks. Any space inside them should be a no-break space.
    return _("“{text}”", text=text)
