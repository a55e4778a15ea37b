"""Taking a seat, and playing one seat both here and on the web."""

from collections.abc import Mapping

from sixes.discord.controls import Reply, Screen, Tag
from sixes.discord.interaction import TableInteraction
from sixes.discord.links import ask_for_link, read_link
from sixes.discord.panel import panel
from sixes.discord.text import brief
from sixes.discord.tying import remember_gm
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.text.messages import _
from sixes.text.names import fold, tidy


def welcome(interaction: TableInteraction) -> Screen:
    title = brief(interaction.say(interaction.known.heading()))
    text = interaction.say(_("You have no seat at **{title}** yet.", title=title))
    sit = interaction.button(_("Take a seat"), "join", main=True)
    return Screen(text, [[sit, interaction.button(_("I have a seat on the web"), "claim")]])


async def join(interaction: TableInteraction) -> Screen:
    name = tidy(interaction.raw.user.display_name)
    await interaction.live.seat_account(interaction.account, name if fold(name) else interaction.say(_("Player")))
    return panel(interaction)


def claim(interaction: TableInteraction) -> Reply:
    tag = Tag("claimed", interaction.live.id)
    return ask_for_link(interaction, _("Play your web seat here"), tag, _("Your private link"))


async def claim_by_link(interaction: TableInteraction, typed: Mapping[str, str]) -> Screen:
    id, token = read_link(typed)
    if id != interaction.live.id:
        raise Refused(_("That link is for another table than this channel's."))
    await interaction.live.bind(token, interaction.account)
    if interaction.seat == GM:
        await remember_gm(interaction, interaction.live)
    name = brief(interaction.say(interaction.known.me.name))
    return panel(interaction, _("You now play **{name}**'s seat here too.", name=name))


async def web_link(interaction: TableInteraction) -> Screen:
    address = interaction.door.address()
    seat, page = interaction.seat, f"{address}/t/{interaction.live.id}"
    if not address:
        raise Refused(_("I have not been told the web table's address: whoever runs me can give it with --public-url."))
    token = await interaction.live.own_link(interaction.account)
    own = interaction.say(_("Your private link, which replaces any that you had. Whoever holds it plays as you:"))
    text = f"{own}\n<{page}#seat={token}>"
    if seat == GM:
        invite = interaction.say(_("The invite, for new players on the web:"))
        text += f"\n\n{invite}\n<{page}#invite={interaction.known.invite}>"
    return Screen(text)
