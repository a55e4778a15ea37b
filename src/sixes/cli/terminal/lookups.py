"""The terminal's own words, which look things up and change nothing."""

from collections.abc import Mapping
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from sixes.cli.terminal import drawing
from sixes.engine.line import find
from sixes.engine.verbs.bringing import introduced
from sixes.engine.world import GM
from sixes.table.grammar import verbs_of
from sixes.table.known import Known
from sixes.table.preparation import HandoutView
from sixes.table.room import SCREEN
from sixes.text.markup import plain_lines
from sixes.text.messages import NOTHING, Language, Message, _, joined, pgettext
from sixes.text.names import tidy
from sixes.text.terms import as_typed

_COMMANDS = {
    # Translators: “help” is typed in English. The word in capitals stands for what follows it.
    "help": _("List what can be typed; or help VERB."),
    # Translators: the last “sheet” is typed in English.
    "sheet": _("Show every sheet; or sheet NAME."),
    # Translators: “read” and “read tips” are typed in English.
    "read": _("List the handouts; or read TITLE, or as the GM, read tips."),
    "log": _("Show the story so far."),
    "quit": _("Leave. Everything is saved already."),
}
# Translators: “private” is typed in English.
_SHARED_COMMANDS = _COMMANDS | {"private": _("Go behind the screen as the GM; or private NAME.")}


def commands(known: Known) -> dict[str, Message]:
    """Each word, and what it does."""
    return _SHARED_COMMANDS if known.me.id == SCREEN else _COMMANDS


def _grid(rows: Mapping[Any, Message], language: Language) -> Grid:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(style="cyan", max_width=44, overflow="fold")
    for typed, about in rows.items():
        grid.add_row(Text(language.say(typed)), Text(language.say(about)))
    return grid


def help_on(known: Known, word: str, language: Language) -> RenderableType:
    verbs, here = verbs_of(known.game), commands(known)
    if word:
        name = find(word, {name: name for name in (*verbs, *here)}, pgettext("a word that is typed", "command"))
        if name in here:
            return _grid({name: here[name]}, language)
        options = {f"{rule.name} ({known.world.options[rule.name]})": rule.about for rule in known.world.rules}
        return _grid({verbs[name].usage: verbs[name].about, **(options if name == "rule" else {})}, language)
    players = _("Players, after a character's name and a colon") if known.me.id in (SCREEN, GM) else _("Your moves")
    parts: dict[Message, RenderableType] = {players: Text(", ".join(word for word in verbs if not verbs[word].gm))}
    if known.me.id in (SCREEN, GM):
        # Translators: it heads the commands that the GM types, with no name in front.
        parts[_("The GM, with no name")] = Text(", ".join(word for word in verbs if verbs[word].gm))
    parts[_("To make a character")] = _grid({verb.usage: verb.about for verb in verbs.values() if verb.seats}, language)
    keys = {"Tab, ↑": _("Complete a verb, name or skill; bring back a line.")}
    parts[pgettext("heads the terminal's own commands", "Here")] = _grid({**here, **keys}, language)
    return Group(*(each for title, part in parts.items() for each in (drawing.said(title, language, "bold"), part)))


def sheets(known: Known, name: str, language: Language) -> RenderableType:
    world = known.world.with_prepared()
    waiting = [sheet for sheet in world.proposed if known.keeps(sheet) or known.me.id == SCREEN]
    heroes = [*world.characters.values(), *waiting]
    if name:
        wanted = find(tidy(name), {hero.name: hero.name for hero in heroes}, _("character"))
        heroes = [hero for hero in heroes if hero.name == wanted]
    drawn = []
    for hero in heroes:
        by = introduced(world, hero, known.seats[hero.seat].name) if hero in waiting else NOTHING
        drawn.append(drawing.sheet(language.say(joined((known.draw(hero), by), "\n  "))))
    return Text("\n\n").join(drawn) or drawing.said(_("Nobody has joined yet."), language)


def handouts(known: Known, title: str, language: Language) -> RenderableType:
    listed, prepared = known.papers().build()
    texts: dict[str, HandoutView | str] = {"tips": prepared.tips.text} if prepared and prepared.tips.text else {}
    texts |= {handout.title: handout for handout in listed}
    if not texts:
        return drawing.said(_("There are no handouts yet."), language)
    if not title:
        rows = {as_typed(name): NOTHING if isinstance(each, str) else each.standing() for name, each in texts.items()}
        return _grid(rows, language)
    if isinstance(found := find(tidy(title), texts, _("handout")), str):
        return Text("\n".join(plain_lines(language.say(found))))
    parts = (
        (Text(language.say(heading), "bold"), *map(Text, plain_lines(language.say(text))))
        for heading, text in known.read(found)
    )
    return Group(*(row for part in parts for row in part))
