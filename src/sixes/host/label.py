"""What is stored beside a table, so that it can be listed without being replayed."""

import msgspec
from msgspec import Struct

from sixes.host.tokens import digest
from sixes.store.protocol import Listing
from sixes.table.room import Seat
from sixes.table.summary import Summary


class Label(Struct, frozen=True):
    length: int  # how many commits it takes into account
    summary: Summary
    holders: dict[str, Seat]  # who may read the summary, by their token's hash

    def holder(self, token: str) -> Seat | None:
        return self.holders.get(digest(token))

    def encoded(self) -> str:
        return msgspec.json.encode(self, enc_hook=str).decode()


def stored_label(listing: Listing) -> Label | None:
    """One that is damaged, or has another version's shape, is as good as none: it is simply made again."""
    try:
        return msgspec.json.decode(listing.label, type=Label)
    except msgspec.DecodeError:
        return None
