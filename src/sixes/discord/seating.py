"""Starting a game, tying a channel to one, and who sits where."""

import re
from collections.abc import Mapping

import discord

from sixes.discord.controls import Reply, Screen, Tag, button, card_buttons, modal, short, view
from sixes.discord.interaction import ACCOUNT, Visit
from sixes.discord.panel import panel
from sixes.discord.relay import MAY_NOT_POST, UNREACHABLE, why_not_posted
from sixes.discord.text import brief, pages
from sixes.engine.line import find
from sixes.engine.offers import Field
from sixes.engine.world import GM
from sixes.errors import Forbidden, NotUnderstood, Refused
from sixes.formats.built_in import built_in_packs
from sixes.host.live import LiveTable
from sixes.store.protocol import Record
from sixes.text.names import fold, tidy
from sixes.words import listed

_LINK = re.compile(r"/t/(\w+)/?#seat=([\w-]+)")


def _tables_key(visit: Visit) -> str:
    return f"discord:gm:{visit.account.id}:"


async def tables_run(visit: Visit) -> dict[str, str]:
    """The ids and titles of the tables that this user has been the GM of, in Discord."""
    return {record.table: record.value for record in await visit.door.host.store.list_records(_tables_key(visit))}


async def _remember_gm(visit: Visit, live: LiveTable) -> None:
    await visit.door.host.store.put_record(Record(_tables_key(visit) + live.table.id, live.table.id, live.table.title))


def _check_channel(visit: Visit) -> None:
    if visit.door.ties.of(visit.channel):
        raise Refused("This channel already has a game: use another channel or a thread, or the GM can /untie it.")
    may, in_thread = visit.interaction.app_permissions, isinstance(visit.interaction.channel, discord.Thread)
    if not (may.view_channel and (may.send_messages_in_threads if in_thread else may.send_messages)):
        raise Forbidden(MAY_NOT_POST)


async def _bring_here(visit: Visit, live: LiveTable) -> Screen:
    await _remember_gm(visit, live)
    await visit.door.ties.tie(visit.channel, live, visit.stamp)
    await visit.arrive()
    title = brief(live.table.title)
    return panel(visit, f"You are the GM of **{title}**. Anyone in this channel can press **My move** to play.")


async def start(visit: Visit, game: str, title: str) -> Screen:
    packs = built_in_packs()
    pack = packs.get(fold(game)) or find(game, {pack.name: pack for pack in packs.values()}, "game")
    async with visit.door.ties.changing:
        _check_channel(visit)
        live, token = await visit.door.host.create(pack, title)
        await live.bind(token, visit.account)
        return await _bring_here(visit, live)


def ask_for_link(title: str, tag: Tag, whose: str) -> Reply:
    """In a modal, since a command's options can be seen by others."""
    return modal(title, tag, [Field("link", whose, hint="https://…/t/…#seat=…")])


def _read_link(typed: Mapping[str, str]) -> tuple[str, str]:
    if link := _LINK.search(typed.get(short("link"), "")):
        return link[1], link[2]
    raise NotUnderstood(
        "That is not a seat's private link, which has “#seat=” in it; copy “Your own link” from the table's page."
    )


async def tie(visit: Visit, table: str) -> Reply:
    async with visit.door.ties.changing:
        _check_channel(visit)
        if not table.strip():
            return ask_for_link("Bring a table to this channel", Tag("tied"), "Your GM link")
        mine = await tables_run(visit)
        id = table if table in mine else find(table, {title: id for id, title in mine.items()}, "table of yours")
        live = await visit.door.host.open(id)
        if live.table.room.accounts.get(visit.account.id) != GM:
            raise Forbidden("You are no longer that table's GM.")
        return await _bring_here(visit, live)


async def tie_by_link(visit: Visit, typed: Mapping[str, str]) -> Screen:
    id, token = _read_link(typed)
    async with visit.door.ties.changing:
        _check_channel(visit)
        live = await visit.door.host.open(id)
        if live.seat_for(token) != GM:
            raise Forbidden("Only the GM's link can bring a table to a channel, and that is a player's.")
        await live.bind(token, visit.account)
        return await _bring_here(visit, live)


async def untie(visit: Visit) -> Screen:
    if visit.reader != GM and not visit.interaction.permissions.manage_channels:
        raise Forbidden("Only the GM, or someone who can manage this channel, can untie it.")
    async with visit.door.ties.changing:
        await visit.door.ties.untie(visit.channel)
    return Screen("This channel is free. The game is saved, and its GM can bring it to any channel with /tie.")


def welcome(visit: Visit) -> Screen:
    ways = [button("Take a seat", visit.tag("join"), main=True), button("I have a seat on the web", visit.tag("claim"))]
    return Screen(f"You have no seat at **{brief(visit.table.title)}** yet.", [ways])


async def join(visit: Visit) -> Screen:
    await visit.live.seat_account(visit.account, tidy(visit.interaction.user.display_name) or "Player")
    return panel(visit)


def claim(visit: Visit) -> Reply:
    return ask_for_link("Play your web seat here", Tag("claimed", visit.table.id), "Your private link")


async def claim_by_link(visit: Visit, typed: Mapping[str, str]) -> Screen:
    id, token = _read_link(typed)
    if id != visit.table.id:
        raise Refused("That link is for another table than this channel's.")
    await visit.live.bind(token, visit.account)
    if visit.seat == GM:
        await _remember_gm(visit, visit.live)
    return panel(visit, f"You now play **{brief(visit.table.room.seat(visit.seat).name)}**'s seat here too.")


async def web_link(visit: Visit) -> Screen:
    seat, page = visit.seat, f"{visit.door.address}/t/{visit.table.id}"
    if not visit.door.address:
        raise Refused("I have not been told the web table's address: whoever runs me can give it with --public-url.")
    token = await visit.live.own_link(visit.account)
    text = f"Your private link, which replaces any that you had. Whoever holds it plays as you:\n<{page}#seat={token}>"
    invite = f"\n\nThe invite, for new players on the web:\n<{page}#invite={visit.table.room.invite}>"
    return Screen(text + invite if seat == GM else text)


async def nudge(visit: Visit) -> Screen:
    """The only message that mentions anyone."""
    if visit.seat != GM:
        raise Forbidden("Only the GM can nudge.")
    table, relay = visit.table, visit.door.ties.of(visit.channel)
    users = {seat: int(id.removeprefix(ACCOUNT)) for id, seat in table.room.accounts.items() if id.startswith(ACCOUNT)}
    waiting = [each for each in table.waiting() if each.seat != GM]
    here = [each for each in waiting if each.seat in users]
    away = dict.fromkeys(each.who for each in waiting if each.seat not in users)
    if not waiting or not relay:
        raise Refused("No player is awaited.")
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in {users[each.seat] for each in here}]
    rows = (f"<@{users[each.seat]}> {brief(f'The table is waiting for {each.who} {each.text}.')}" for each in here)
    try:
        for at, text in enumerate(pages(rows)):
            buttons = view([card_buttons(table.id)])
            await relay.channel.send(text, allowed_mentions=allowed, view=buttons, nonce=f"{visit.stamp}-{at}")
    except UNREACHABLE as error:
        raise Refused(why_not_posted(error)) from error
    nudged = f"Nudged {listed(dict.fromkeys(each.who for each in here))}. " if here else ""
    return Screen(brief(nudged + (f"Not in Discord, so not nudged: {listed(away)}." if away else ""), 1500))
