"""Cleaning up what people type, and comparing it the way they mean it."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from sixes import limits
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.invisible import as_drawn
from sixes.text.messages import Message, _
from sixes.text.phrases import one_of, quoted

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


def one_line(said: str) -> str:
    """Like `tidy`, for a sentence of ours, whose no-break spaces are there on purpose."""
    return re.sub(r"[^\S\xa0\u202f]+", " ", printable(said)).strip()


def tidy_rows(text: str) -> str:
    """Printable, with its line breaks."""
    return "\n".join(row.rstrip() for row in printable(text).splitlines()).strip()


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which two names are the same, whatever their case, spacing, quotes, dashes and invisible marks."""
    return " ".join(unicodedata.normalize("NFKC", as_drawn(text).translate(_PLAIN)).casefold().split())


def within_name(name: str) -> str:
    if len(name) > limits.NAME:
        raise OverLimit(
            _("A name can have at most {most} characters, and that one has {n}.", most=limits.NAME, n=len(name))
        )
    return name


def as_name(text: str, what: Message = _("name")) -> str:
    name = within_name(tidy(text))
    if name and not as_drawn(name).strip():
        # Translators: {what} is a bare noun of any gender, such as “name”, so let nothing agree with it.
        raise NotUnderstood(_("That {what} would show as nothing; type one that can be seen.", what=what))
    if not fold(name):
        # Translators: {what} is a bare noun of any gender, such as “name”, so let nothing agree with it.
        raise NotUnderstood(_("The {what} is missing.", what=what))
    return name


def within_line(text: str) -> str:
    if len(text) > limits.LINE:
        raise OverLimit(
            _("A line can have at most {most:,} characters, and that one has {n:,}.", most=limits.LINE, n=len(text))
        )
    return text


def whole_number(text: str) -> int | None:
    """The number that `text` is, or None if it is something else."""
    plain = fold(text)
    if not _WHOLE.fullmatch(plain):
        return None
    if len(plain) > 20 or abs(int(plain)) > limits.NUMBER:
        raise OverLimit(_("A number can be at most {most:,}, above or below zero.", most=limits.NUMBER))
    return int(plain)


def file_name(title: str) -> str:
    return re.sub(r"[\W_]+", "-", title).strip("-") or "sixes"


def nearest(text: str, names: Iterable[str], likeness: float = 0.55) -> str | None:
    known = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(text)[: limits.NAME], known, n=1, cutoff=likeness)
    return known[close[0]] if close else None


def unknown(text: str, names: Iterable[str], what: Message) -> NotUnderstood:
    """The refusal for a name that matches nothing; `what` reads like "skill on Krey's sheet"."""
    known = list(names)
    if match := nearest(text, map(str, known)):  # in English, as it is to be typed
        # Translators: {what} is a bare noun of any gender, such as “skill on Bo's sheet”, so let nothing agree with it.
        problem = _("There is no {what} called {name}; did you mean {match}?", match=quoted(match))
    elif known:
        # Translators: {what} is a bare noun of any gender, such as “skill on Bo's sheet”, so let nothing agree with it.
        problem = _("There is no {what} called {name}; try {others}.", others=one_of(known))
    else:
        # Translators: {what} is a bare noun of any gender, such as “skill on Bo's sheet”, so let nothing agree with it.
        problem = _("There is no {what} called {name}.")
    return NotUnderstood(problem.fill(what=what, name=quoted(text)))
