"""The slash commands. They can do all that buttons do, for when those have scrolled away."""

from collections.abc import Callable
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.app_commands import Choice, autocomplete, choices

from sixes.discord import announcing, handouts, moves, reading, seating, suggestions, tying
from sixes.discord.controls import OPTIONS
from sixes.discord.descriptions import in_every_locale, options
from sixes.discord.interaction import Door
from sixes.discord.panel import panel, play_line
from sixes.discord.replies import Work, answer
from sixes.discord.suggestions import suggest
from sixes.formats.packs.shelf import name_for_readers, shelf
from sixes.text.languages import codes, language_named
from sixes.text.messages import Message, _, pgettext, verbatim

Raw: TypeAlias = discord.Interaction[Any]

_PLAIN: dict[str, tuple[Message, Work]] = {
    # Translators: this and the other descriptions in Discord's list of commands are cut at 100 characters.
    "join": (_("Take a seat at this channel's game."), seating.join),
    "claim": (_("Play here from the seat that you have on the web."), seating.claim),
    "move": (_("See your secrets, and what you can do now."), panel),
    "status": (_("See who is awaited, and what you missed."), reading.status),
    "undo": (_("Take back the latest change."), lambda interaction: play_line(interaction, "undo")),
    "link": (_("Get a new private link to your seat on the web."), seating.web_link),
    "nudge": (_("GM: mention the players who are awaited."), announcing.nudge),
    "untie": (_("GM: free this channel. The game stays saved."), tying.untie),
}


def _plainly(door: Door, work: Work) -> Callable[[Raw], Any]:
    async def command(raw: Raw) -> None:
        await answer(door, raw, work)

    return command


def add_commands(tree: app_commands.CommandTree[Any], door: Door) -> None:
    def command(about: Message) -> Callable[[Any], Any]:
        return tree.command(description=in_every_locale(about))

    for name, (about, work) in _PLAIN.items():
        tree.command(name=name, description=in_every_locale(about))(_plainly(door, work))

    names = {id: verbatim(name_for_readers(each.pack.name)) for id, each in shelf().items()}

    @command(_("Start a game in this channel or thread, with you as its GM."))
    @options(game=_("Which game, or ready-to-run adventure"), title=_("What to call the table"))
    @choices(game=[Choice(name=in_every_locale(name), value=id) for id, name in names.items()])
    async def start(raw: Raw, game: str, title: str = "") -> None:
        await answer(door, raw, lambda interaction: tying.start(interaction, game, title))

    @command(_("GM: bring an existing table to this channel."))
    # Translators: “one” is a saved game.
    @options(table=_("One that you have run in Discord; leave it out to give a GM link"))
    @autocomplete(table=suggest(door, suggestions.own_tables))
    async def tie(raw: Raw, table: str = "") -> None:
        await answer(door, raw, lambda interaction: tying.tie(interaction, table))

    spoken = [Choice(name=language_named(code).say(announcing.OWN_NAME), value=code) for code in codes()]

    @command(_("GM: choose the language of this channel's story and buttons."))
    @options(language=_("Which language"))
    @choices(language=spoken[:OPTIONS])
    async def language(raw: Raw, language: str) -> None:
        await answer(door, raw, lambda interaction: announcing.set_language(interaction, language))

    @command(_("Open any move that you can make now."))
    @options(move=pgettext("a move", "Which one"))
    @autocomplete(move=suggest(door, suggestions.offers))
    async def do(raw: Raw, move: str) -> None:
        await answer(door, raw, lambda interaction: moves.open_named(interaction, move))

    @command(_("Play any table line."))
    # Translators: “learn” and “say” are typed in English.
    @options(line=_("Such as: learn Boots of Kicking, or: say Howdy"))
    @autocomplete(line=suggest(door, suggestions.lines))
    async def play(raw: Raw, line: str) -> None:
        await answer(door, raw, lambda interaction: play_line(interaction, line))

    @command(_("Roll a skill, a check or any dice."))
    # Translators: “Do Anything to” is typed in English.
    @options(what=_("Such as: Do Anything to kick the door, or: 3d6+1"), character=_("Who rolls, if you play several"))
    @autocomplete(what=suggest(door, suggestions.rolls), character=suggest(door, suggestions.own_characters))
    async def roll(raw: Raw, what: str = "", character: str = "") -> None:
        await answer(door, raw, lambda interaction: play_line(interaction, suggestions.roll_lead(character) + what))

    @command(_("Roll on a random table."))
    @options(name=pgettext("a random table", "Which table"), secretly=_("GM: keep the result to yourself"))
    @autocomplete(name=suggest(door, suggestions.random_tables))
    async def table(raw: Raw, name: str, secretly: bool = False) -> None:
        await answer(door, raw, lambda interaction: play_line(interaction, f"roll on {name}{' secretly' * secretly}"))

    @command(_("Look at a character's sheet."))
    @options(character=_("Whose; leave it out for your own"))
    @autocomplete(character=suggest(door, suggestions.characters))
    async def sheet(raw: Raw, character: str = "") -> None:
        await answer(door, raw, lambda interaction: reading.sheet_named(interaction, character))

    @command(_("Read a handout. The GM also gets its private notes, and can reveal it."))
    # Translators: “one” is a handout.
    @options(title=_("Which one; leave it out for where the story stands"))
    @autocomplete(title=suggest(door, suggestions.handouts))
    async def handout(raw: Raw, title: str = "") -> None:
        await answer(door, raw, lambda interaction: handouts.show_named(interaction, title))

    @command(_("GM: give a handout or scene a picture."))
    @options(title=pgettext("a handout", "Which one"), file=_("A photo or drawing"))
    @autocomplete(title=suggest(door, suggestions.handouts))
    async def picture(raw: Raw, title: str, file: discord.Attachment) -> None:
        await answer(door, raw, lambda interaction: handouts.illustrate(interaction, title, file))

    @command(_("Work out exact odds."))
    # Translators: “3d6 vs hard” is typed in English.
    @options(question=_("Such as: 3d6 vs hard"))
    @autocomplete(question=suggest(door, suggestions.questions))
    async def odds(raw: Raw, question: str) -> None:
        await answer(door, raw, lambda interaction: reading.odds(interaction, question))
