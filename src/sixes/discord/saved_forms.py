"""Half-filled forms. They are stored, since a control's id has no room for them and may hold no secret."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct

from sixes.discord.controls import Tag
from sixes.store.protocol import Record, Store

KEPT = 8  # for each seat


class SavedForm(Struct, omit_defaults=True):
    answers: dict[str, str | list[str]] = {}
    pages: dict[str, int] = {}  # of each field's menu
    part: int = 0  # of a form with more fields than a message holds


class SavedForms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def open(self, tag: Tag) -> AsyncIterator[SavedForm]:
        """A seat's clicks take turns, so a quick Send cannot overtake the choice before it."""
        key = f"discord:drafts:{tag.table}:{tag.seat}"
        async with self._locks.setdefault(key, asyncio.Lock()):
            record = await self._store.get_record(key)
            forms = msgspec.json.decode(record.value, type=dict[str, SavedForm]) if record else {}
            saved = forms.pop(tag.key, SavedForm())
            before = msgspec.json.encode(saved, enc_hook=str)
            yield saved
            if msgspec.json.encode(saved, enc_hook=str) != before:
                latest = dict([*forms.items(), (tag.key, saved)][-KEPT:])
                await self._store.put_record(Record(key, tag.table, msgspec.json.encode(latest, enc_hook=str).decode()))
