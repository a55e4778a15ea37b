"""Lists, counts and quotations, for the slots of a message."""

from collections.abc import Iterable

from sixes import limits
from sixes.text.messages import Message, _, joined, ngettext


def _listed(pattern: Message, items: Iterable[object], most: int) -> Message:
    parts = list(items)
    if len(parts) > most:
        parts[most - 1 :] = [ngettext("{n} more", "{n} more", len(parts) - most + 1)]
    return pattern.fill(first=joined(parts[:-1], ", "), last=parts[-1]) if len(parts) > 1 else joined(parts)


def all_of(items: Iterable[object], most: int = 12) -> Message:
    return _listed(_("{first} and {last}"), items, most)


def one_of(items: Iterable[object], most: int = 12) -> Message:
    return _listed(_("{first} or {last}"), items, most)


def dice_count(number: int) -> Message:
    return ngettext("{n:,} die", "{n:,} dice", number)


def quoted(text: str) -> Message:
    text = " ".join(text.splitlines())
    shown = text if len(text) <= limits.NAME else f"{text[: limits.NAME]}…"
    return _("“{text}”", text=shown)
