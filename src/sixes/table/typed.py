"""Reading a line that is still being typed: its verb, and how much of it onlookers may see."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from sixes import limits
from sixes.engine.verb import Verb
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.table.grammar import parse, verbs_of
from sixes.table.known import Known
from sixes.text.names import fold, nearest

_WORD = re.compile(r"[^\s:：]+")
_AFTER_COLON = re.compile(r"[:：]\s*[^\s:：]+")
_SECRETLY = re.compile(r"\ssecretly\b", re.IGNORECASE)
_REACH = 2 * limits.NAME  # the verb comes no later than this


class Head(NamedTuple):
    speaker: str | None
    verb: Verb[Any]
    end: int  # where the verb ends
    seat: str


def head(known: Known, text: str) -> Head | None:
    """The name and verb that start a line, whatever follows them."""
    named = [(match.end(), True) for match in _AFTER_COLON.finditer(text[:_REACH])]
    bare = [(match.end(), False) for match in [_WORD.search(text)] if match]
    for end, has_name in (*named, *bare):
        with suppress(Refused):
            line = parse(known, text[:end])
            if bool(line.speaker) == has_name:
                seat = known.cast()[line.speaker].seat if line.speaker else GM
                return Head(line.speaker, line.verb, end, seat)
    return None


def secret_from(known: Known, text: str) -> int | None:
    """Where the line's secret starts, if it has or is about to have one."""
    if start := head(known, text):
        if start.verb.secret:
            return start.end
        secretly = _SECRETLY.search(text)
        is_a_word = start.verb.all_text or start.verb.asks
        return secretly.end() if secretly and start.seat == GM and not is_a_word else None
    # A slip in the name or the verb must not show what follows.
    verbs = verbs_of(known.game)
    in_names = {word for name in known.world.by_name() for word in fold(name).split()}
    for word in _WORD.finditer(text[:_REACH]):
        is_name = fold(word[0]) in in_names or text.startswith(":", word.end())
        meant = None if is_name else nearest(word[0], [*verbs, "secretly"], 0.74)
        if meant and (meant not in verbs or verbs[meant].secret):
            return word.end()
    return None
