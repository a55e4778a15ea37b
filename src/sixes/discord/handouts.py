"""Handouts and the GM's preparation: reading them, and their pictures."""

import asyncio
from collections.abc import Iterator, Sequence

import discord

from sixes import limits
from sixes.discord.controls import Screen, Tag, menu, short, turned_to
from sixes.discord.interaction import TableInteraction
from sixes.discord.panel import after_move, as_choices
from sixes.discord.pictures import picture_file
from sixes.discord.text import brief, pages, rows_of
from sixes.engine.line import find
from sixes.engine.offers import Choice, Field
from sixes.engine.verbs.handouts.lines import handouts_by_title
from sixes.engine.world import GM
from sixes.errors import Forbidden, NotFound, OverLimit
from sixes.formats.pictures import fit
from sixes.table.offers import upkeep
from sixes.table.preparation import HandoutView
from sixes.text.messages import _, verbatim

_TIPS = "tips"


def _rows(interaction: TableInteraction, handout: HandoutView) -> Iterator[str]:
    for heading, text in interaction.known.read(handout):
        yield from (f"**{brief(interaction.say(heading))}**", *rows_of(interaction.say(text)))


async def show(interaction: TableInteraction, wanted: str = "", menu_page: int = 0) -> Screen:
    """`wanted` is a shortened id. With none, it is the one on show, or the GM's tips."""
    handouts, prepared = interaction.known.papers().build()
    listed = [Choice(each.id, verbatim(each.title), each.standing()) for each in handouts]
    if tips := prepared and prepared.tips.text:
        listed.insert(0, Choice(_TIPS, _("Tips for the GM")))
    if not listed:
        raise NotFound(_("There are no handouts yet."))
    on_show = next((each.id for each in handouts if each.on_show), listed[0].value)
    id = next((each.value for each in listed if short(each.value) == wanted), on_show)
    handout = next((each for each in handouts if each.id == id), None)
    first, *more = pages(_rows(interaction, handout) if handout else rows_of(interaction.say(tips or "")))
    others = Field("handout", _("Another handout…"), "one", tuple(listed))
    # Translators: a menu of what can be done with a handout.
    moves = Field("offer", _("Do with it…"), "one", as_choices(interaction, list(upkeep(interaction.known, id))))
    controls = [
        [menu(moves, interaction.tag("choose"), interaction.language)] if moves.choices else [],
        [menu(others, interaction.tag("handouts", offer=short(id)), interaction.language, menu_page)],
        [interaction.my_move()],
    ]
    picture = await picture_file(interaction.live, interaction.reader, handout.picture if handout else "")
    return Screen(first, controls, more=more, picture=picture)


async def show_named(interaction: TableInteraction, title: str) -> Screen:
    known = {each.title: short(each.id) for each in interaction.known.papers().build()[0]}
    return await show(interaction, find(title, known, _("handout")) if title.strip() else "")


async def show_picked(interaction: TableInteraction, shown: str, values: Sequence[str]) -> Screen:
    page = turned_to(values)
    return await (show(interaction, values[0]) if values and page is None else show(interaction, shown, page or 0))


async def illustrate(interaction: TableInteraction, title: str, file: discord.Attachment) -> Screen:
    if interaction.seat != GM:
        raise Forbidden(_("Only the GM can add a picture."))
    handout = find(title, handouts_by_title(interaction.known.world), _("handout or scene"))
    if file.size > limits.PICTURE:
        raise OverLimit(_("A picture can be at most {most:g} MiB.", most=limits.PICTURE / 2**20))
    async with interaction.door.fitting:
        picture = await asyncio.to_thread(fit, await file.read())
    key = Tag("picture", stamp=interaction.stamp).key
    return after_move(interaction, await interaction.live.illustrate(interaction.account, key, handout.id, picture))
