"""The shape of every table line: `[CHARACTER:] verb ... [faces]`."""

import re
from functools import cache
from typing import Any

from msgspec import Struct

from sixes import limits
from sixes.dice.sources import Faces
from sixes.engine import shared_verbs
from sixes.engine.game import Game
from sixes.engine.line import Line, begun, find
from sixes.engine.verb import Verb
from sixes.engine.verbs.characters import public_first
from sixes.errors import NotUnderstood, Refused
from sixes.table import evenings, knocking, nudging, retiring, seat_names, striking, talk, titling, undo, whispers
from sixes.table.known import Known
from sixes.table.own_dice import split_faces
from sixes.text.messages import _, pgettext
from sixes.text.names import fold, nearest, tidy, tidy_rows, within_line
from sixes.text.phrases import quoted

_COLON = re.compile("[:：]")


class Parsed(Struct, frozen=True):
    speaker: str | None
    verb: Verb[Any]
    rest: Line
    faces: Faces | None


@cache
def verbs_of(game: Game[Any]) -> dict[str, Verb[Any]]:
    """A game's own come first, and take the place of any shared one with the same word."""
    own = {verb.word: verb for verb in game.verbs}
    shared: tuple[Verb[Any], ...] = (
        *(*talk.VERBS, whispers.VERB, *undo.VERBS, striking.VERB),
        *(*knocking.VERBS, seat_names.VERB),
        *shared_verbs.verbs(game),
        *(evenings.VERB, *retiring.VERBS, nudging.VERB, titling.VERB),
    )
    return own | {verb.word: verb for verb in shared if verb.word not in own}


def is_blank(text: str) -> bool:
    return tidy(text)[:1] in ("", "#")


def _speaker(known: Known, text: str, verbs: dict[str, Verb[Any]]) -> tuple[str | None, str]:
    colons = [colon.start() for colon in _COLON.finditer(text, 0, 2 * limits.NAME)]
    if not colons:
        return None, text
    world = known.world.with_prepared()
    characters = {name: hero.id for name, hero in world.by_name().items()}
    whole = {fold(name): who for name, who in characters.items()}
    for at in reversed(colons):
        if who := characters.get(text[:at]) or whole.get(fold(text[:at])):
            return who, text[at + 1 :].strip()
    for at in reversed(colons):  # a shortened name may hold a colon too, or start like a verb
        rest = text[at + 1 :].strip()
        if rest.split(" ", 1)[0].lower() in verbs and len(names := begun(text[:at], characters)) == 1:
            return characters[names[0]], rest
    if text.split(" ", 1)[0].lower() in verbs:
        return None, text
    speaker = public_first(
        world, lambda named: find(text[: colons[0]].strip(), named, pgettext("what is sought", "character"))
    )
    return speaker.id, text[colons[0] + 1 :].strip()


def _not_a_verb(known: Known, text: str, verbs: dict[str, Verb[Any]]) -> Refused:
    word = text.split(" ", 1)[0]
    if word.lower() == "game":
        return Refused(_("The game is chosen when a table is made, so “game” can only be a script's first line."))
    for name in known.world.by_name():
        if fold(text).startswith(f"{fold(name)} "):
            return NotUnderstood(_("Put a colon after the name, as in “{name}: roll”.", name=name))
    if match := nearest(word, verbs):
        return NotUnderstood(
            _("{word} is not a command; did you mean {match}?", word=quoted(word), match=quoted(match))
        )
    return NotUnderstood(_("{word} is not a command; to chat, start the line with “say”.", word=quoted(word)))


def _check_not_a_move(known: Known, text: str, verbs: dict[str, Verb[Any]]) -> None:
    """A character may be called Oracle, and a slip in their line must not be taken for a question."""
    typed = fold(text)
    for name in known.world.by_name():
        after = typed.removeprefix(f"{fold(name)} ")
        if after != typed and after.partition(" ")[0] in verbs:
            problem = _("Put a colon after the name, as in “{name}: roll”, or else put the question in quotes.")
            raise NotUnderstood(problem.fill(name=name))


def _with_its_breaks(typed: str, rest: str) -> str:
    """The end of what was typed, of which `rest` is the same words on one line."""
    rows = tidy_rows(typed)
    starts = [word.start() for word in re.finditer(r"\S+", rows)]
    return rows[starts[-len(rest.split())] :] if rest and "\n" in rows else rest


def parse(known: Known, typed: str) -> Parsed:
    text = tidy(within_line(typed))
    if text[:1] in ("", "#"):
        raise NotUnderstood(_("That line is blank or a comment, so there is nothing to do."))
    verbs = verbs_of(known.game)
    speaker, text = _speaker(known, text, verbs)
    if not text:
        raise NotUnderstood(_("Something must follow the name and its colon."))
    word, _space, rest = text.partition(" ")
    verb = verbs.get(word.lower())
    faces = None
    if "[" in text and not (verb and verb.all_text):
        text, faces = split_faces(text)
        word, _space, rest = text.partition(" ")
        verb = verbs.get(word.lower())
    if not verb:
        raise _not_a_verb(known, text, verbs)
    if verb.asks and not speaker:
        _check_not_a_move(known, text, verbs)
    return Parsed(speaker, verb, Line(_with_its_breaks(typed, rest) if verb.in_rows else rest, verb.usage), faces)
