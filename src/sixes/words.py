"""Cleaning up what people type, and comparing it the way they mean it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sixes import limits
from sixes.errors import NotUnderstood, OverLimit

# Controls and direction overrides could drive a terminal or reorder a log; lone surrogates cannot be stored.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_PLAIN = str.maketrans(dict.fromkeys("‘’‚‛ʼ´`", "'") | dict.fromkeys("−–—‐‑", "-") | dict.fromkeys('"“”„'))
_WHOLE = re.compile(r"[+-]?[0-9]+")


def printable(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))


def tidy(text: str) -> str:
    """Printable, on one line, with single spaces."""
    return " ".join(printable(text).split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two names are the same: case, spacing and kinds of quote or dash do not count."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).casefold().split())


def as_name(text: str, what: str = "name") -> str:
    name = tidy(text)
    if len(name) > limits.NAME:
        raise OverLimit(f"A name can have at most {limits.NAME} characters, and that one has {len(name)}.")
    if not fold(name):
        raise NotUnderstood(f"The {what} is missing.")
    return name


def within_line(text: str) -> str:
    if len(text) > limits.LINE:
        raise OverLimit(f"A line can have at most {limits.LINE:,} characters, and that one has {len(text):,}.")
    return text


def whole_number(text: str) -> int | None:
    """The number that `text` is, or None if it is something else."""
    plain = fold(text)
    if not _WHOLE.fullmatch(plain):
        return None
    if len(plain) > 20 or abs(int(plain)) > limits.NUMBER:
        raise OverLimit(f"A number can be at most {limits.NUMBER:,}, above or below zero.")
    return int(plain)


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def dice_count(number: int) -> str:
    return counted(number, "die", "dice")


def quoted(text: str) -> str:
    return f"“{text if len(text) <= limits.NAME else text[: limits.NAME] + '…'}”"


def file_name(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title).strip("-") or "sixes"


def nearest(text: str, names: Iterable[str], likeness: float = 0.55) -> str | None:
    known = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(text)[: limits.NAME], known, n=1, cutoff=likeness)
    return known[close[0]] if close else None


def unknown(text: str, names: Iterable[str], what: str) -> NotUnderstood:
    """The refusal for a name that matches nothing; `what` reads like "skill on Krey's sheet"."""
    known = list(names)
    if match := nearest(text, known):
        return NotUnderstood(f"There is no {what} called {quoted(text)}; did you mean {quoted(match)}?")
    others = f"; try {listed(known, 'or')}" if known else ""
    return NotUnderstood(f"There is no {what} called {quoted(text)}{others}.")
