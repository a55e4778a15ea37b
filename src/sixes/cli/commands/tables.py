"""`sixes tables`."""

import asyncio
import json
from datetime import datetime

from sixes.cli.language import LANGUAGE
from sixes.store import open_store
from sixes.store.protocol import Listing
from sixes.text.messages import _
from sixes.text.names import tidy


def last_played(listing: Listing) -> str:
    return f"{datetime.fromtimestamp(listing.at / 1000):%Y-%m-%d %H:%M}"


async def _stored(db: str | None) -> tuple[list[Listing], str]:
    store = await open_store(db)
    try:
        return await store.tables(), store.where
    finally:
        await store.close()


def list_tables(db: str | None, as_json: bool) -> None:
    listings, where = asyncio.run(_stored(db))
    if as_json:
        print(json.dumps({"tables": [listing._asdict() for listing in listings]}, indent=2))
    elif not listings:
        empty = _("There are no tables in {database} yet; start one with “sixes” or “sixes play”.")
        print(LANGUAGE.say(empty.fill(database=tidy(where))))
    else:
        rows = [tuple(map(LANGUAGE.say, (_("ID"), _("Last played"), _("Game"), _("Title"))))]
        rows += [(each.id, last_played(each), each.game, each.title) for each in listings]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            print("  ".join(tidy(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
