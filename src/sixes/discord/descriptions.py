"""What Discord's list of commands says, in each locale. The names of commands and options are never translated."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import locale_str

from sixes.discord.text import label
from sixes.text.languages import nearest_language
from sixes.text.messages import ENGLISH, Message

T = TypeVar("T")
_LONGEST = 100


def in_every_locale(message: Message) -> locale_str:
    return locale_str(label(ENGLISH.say(message), _LONGEST), ours=message)


def options(**about: Message) -> Callable[[T], T]:
    return app_commands.describe(**{name: in_every_locale(message) for name, message in about.items()})


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language = nearest_language(locale.value)
        if language is ENGLISH or "ours" not in string.extras:
            return None
        return label(language.say(string.extras["ours"]), _LONGEST)
