"""What the GM has the bot say in the channel, apart from the story."""

import contextlib

import discord

from sixes.discord.controls import Screen, card_buttons, view
from sixes.discord.interaction import TableInteraction
from sixes.discord.text import ACCOUNT, brief, pages, who_and_why
from sixes.discord.trouble import UNREACHABLE, why_not_posted
from sixes.engine.world import GM
from sixes.errors import Forbidden, Refused
from sixes.table.room import SCREEN
from sixes.text.languages import language_named
from sixes.text.messages import NOTHING, _, joined, pgettext
from sixes.text.phrases import all_of

# Translators: not “English”, but your language's name for itself, as in a list of languages.
OWN_NAME = pgettext("the name of this language", "English")


async def set_language(interaction: TableInteraction, code: str) -> Screen:
    live, relay = interaction.live, interaction.door.channels.of(interaction.channel)
    if interaction.seat != GM or not relay:
        raise Forbidden(_("Only the GM can choose the channel's language."))
    language = language_named(code)
    await relay.languages.set_channel(language)
    # Translators: {language} is a language's name for itself, with a capital.
    news = _("This channel's language is now: {language}. Private replies follow each player's Discord settings.")
    news = news.fill(language=language.say(OWN_NAME))
    with contextlib.suppress(*UNREACHABLE):  # the story's next message has the same buttons
        buttons = view([card_buttons(live.id, language)])
        await relay.channel.send(brief(language.say(news)), view=buttons, nonce=interaction.stamp)
    return Screen(brief(interaction.say(news)))


async def nudge(interaction: TableInteraction) -> Screen:
    """The only message that mentions anyone."""
    if interaction.seat != GM:
        raise Forbidden(_("Only the GM can nudge."))
    live, relay = interaction.live, interaction.door.channels.of(interaction.channel)
    users = {seat: int(id.removeprefix(ACCOUNT)) for id, seat in live.accounts().items() if id.startswith(ACCOUNT)}
    waiting = [each for each in live.known(SCREEN).waiting() if each.seat != GM]
    here = [each for each in waiting if each.seat in users]
    away = dict.fromkeys(each.who for each in waiting if each.seat not in users)
    if not waiting or not relay:
        raise Refused(_("No player is awaited."))
    language = await relay.languages.of_channel()
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in {users[each.seat] for each in here}]
    # Translators: {whom} is a name and what is wanted of them, as in “Ann to pick a target”.
    call = _("The table is waiting for {whom}.")
    rows = (f"<@{users[each.seat]}> {brief(language.say(call.fill(whom=who_and_why(each))))}" for each in here)
    try:
        for at, text in enumerate(pages(rows)):
            buttons = view([card_buttons(live.id, language)])
            await relay.channel.send(text, allowed_mentions=allowed, view=buttons, nonce=f"{interaction.stamp}-{at}")
    except UNREACHABLE as error:
        raise Refused(why_not_posted(error)) from error
    # Translators: the bot has mentioned them in the channel, to remind them.
    nudged = _("Nudged {names}.", names=all_of(dict.fromkeys(each.who for each in here))) if here else NOTHING
    missed = _("Not in Discord, so not nudged: {names}.", names=all_of(away)) if away else NOTHING
    return Screen(brief(interaction.say(joined([nudged, missed])), 1500))
