"""Asking for a seat's private link, which proves whose seat it is."""

import re
from collections.abc import Mapping

from sixes.discord.controls import Reply, Tag, modal, short
from sixes.discord.interaction import TableInteraction
from sixes.engine.offers import Field
from sixes.errors import NotUnderstood
from sixes.text.messages import Message, _, verbatim

_LINK = re.compile(r"/t/(\w+)/?#seat=([\w-]+)")


def ask_for_link(interaction: TableInteraction, title: Message, tag: Tag, whose: Message) -> Reply:
    """In a modal, since a command's options can be seen by others."""
    link = Field("link", whose, hint=verbatim("https://…/t/…#seat=…"))
    return modal(interaction.say(title), tag, [link], interaction.language)


def read_link(typed: Mapping[str, str]) -> tuple[str, str]:
    if link := _LINK.search(typed.get(short("link"), "")):
        return link[1], link[2]
    raise NotUnderstood(
        # Translators: “#seat=” stays as it is. “Your own link” is a label on the web page.
        _("That is not a seat's private link, which has “#seat=” in it; copy “Your own link” from the table's page.")
    )
