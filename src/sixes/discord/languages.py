"""The language of a table's channel, and that of each player, whose locale Discord gives only when they act."""

from typing import Any

import discord

from sixes.host.seating import Account
from sixes.store.protocol import Record, Store
from sixes.text.languages import nearest_language
from sixes.text.messages import ENGLISH, Language


def for_user(raw: discord.Interaction[Any]) -> Language:
    return nearest_language(raw.locale.value)


def for_new_channel(raw: discord.Interaction[Any]) -> Language:
    """The user's comes before the server's, which is English unless it is a community."""
    return nearest_language(*(locale.value for locale in (raw.locale, raw.guild_locale) if locale))


class Languages:
    """One table's. They are records of their own, which a version that has only English passes over."""

    def __init__(self, store: Store, table: str) -> None:
        self._store, self._table = store, table

    async def of_channel(self) -> Language:
        return await self._get("channel") or ENGLISH

    async def of_user(self, account: str) -> Language:
        return await self._get(account) or await self.of_channel()

    async def set_channel(self, language: Language) -> None:
        await self._set("channel", language)

    async def set_user(self, account: Account, language: Language) -> None:
        await self._set(account.id, language)

    def _key(self, whose: str) -> str:
        return f"discord:language:{self._table}:{whose}"

    async def _get(self, whose: str) -> Language | None:
        record = await self._store.get_record(self._key(whose))
        return nearest_language(record.value) if record else None

    async def _set(self, whose: str, language: Language) -> None:
        if await self._get(whose) is not language:
            await self._store.put_record(Record(self._key(whose), self._table, language.code))
