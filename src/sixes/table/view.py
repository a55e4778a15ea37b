"""What one seat may know. A view starts empty and is added to, and this is the only way that state leaves a table."""

from itertools import chain
from typing import Any, TypeAlias

import msgspec

from sixes.games.offers import Field, Form, Given, Offer
from sixes.games.protocol import Draft, Json, Offers
from sixes.games.world import GM
from sixes.table.room import SCREEN
from sixes.table.table import Table
from sixes.table.undo import Undone

LATEST = 100  # lines of the log in a view
_FACES = Field("faces", "Own dice: the roller's, then any others", required=False, hint="6 3 2", tucked=True)
Mark: TypeAlias = tuple[str, int]  # an offer's id, and a hash of all that it shows


def _mark(offer: Json) -> Mark:
    return offer["id"], hash(msgspec.json.encode(offer))


def form_view(offer: Offer, given: Given, own_dice: bool) -> Json:
    form = offer.form_for(given)
    return {"fields": (*form.fields, _FACES) if own_dice and offer.rolls else form.fields, "summary": form.summary}


def offer_view(offer: Offer, own_dice: bool) -> Json:
    return {
        "id": offer.id,
        "verb": offer.verb,
        "label": offer.label,
        "prompt": offer.prompt,
        "group": offer.group,
        "about": offer.about,
        "under": offer.under,
        "confirm": offer.confirm,
        "live": not isinstance(offer.form, Form),
        **form_view(offer, {}, own_dice),
    }


class Viewer:
    """Follows a table from one seat, and remembers what it has shown so as to send only what is new."""

    def __init__(self, table: Table, seat: str) -> None:
        self.table = table
        self.seat = seat
        self._forget()

    def view(self) -> Json:
        table, pack = self.table, self.table.world.pack
        self._forget()
        self._read = len(table.log.of(self.seat))
        return {
            "id": table.id,
            "title": table.title,
            "game": pack.id,
            "engine": pack.engine,
            "setting": {"name": pack.name, "credits": pack.credits},
            "me": table.room.seat(self.seat),
            "characters": [],
            "offers": [],
            **self._changed(),
            "log": table.log.lines(self.seat, self._read - LATEST),
        }

    def behind(self) -> int:
        return len(self.table.log.of(self.seat)) - self._read

    def update(self) -> Json | None:
        """What is new since the last view or update, if anything is."""
        entries = self.table.log.of(self.seat)
        update: Json = {"log": self.table.log.lines(self.seat, self._read)}
        if undone := [entry.event.change for entry in entries[self._read :] if isinstance(entry.event, Undone)]:
            update["undone"] = undone
        self._read = len(entries)
        if changed := self._changed():
            update["changed"] = changed
        return update if changed or update["log"] else None

    def _forget(self) -> None:
        self._read = 0
        self._fields: Json = {}
        self._sheets: dict[str, Draft[Json]] = {}
        self._offers: list[Offers] = []
        self._marks: list[list[Mark]] = []

    def _changed(self) -> Json:
        table, seat, world = self.table, self.seat, self.table.world
        fields = table.game.view(world, seat)
        fields["options"] = world.options
        fields["seats"] = list(table.room.seats.values())
        fields["waiting"] = table.waiting()
        if seat in (GM, SCREEN):
            fields["invite"] = table.room.invite
        if seat == GM:
            fields["notes"] = table.room.notes
        changed = {name: value for name, value in fields.items() if self._fields.get(name, ...) != value}
        self._fields = fields
        if "options" in changed:  # any offer may have gained or lost its field for own dice
            self._offers = []
        if (characters := self._changed_sheets()) is not None:
            changed["characters"] = characters
        if (offers := self._changed_offers()) is not None:
            changed["offers"] = offers
        return changed

    def _changed_sheets(self) -> list[Any] | None:
        game, world, before = self.table.game, self.table.world, self._sheets
        self._sheets = now = {who: game.sheet(world, hero) for who, hero in world.characters.items()}
        if now == before:
            return None
        return [who if before.get(who) == sheet else sheet.build() for who, sheet in now.items()]

    def _changed_offers(self) -> list[Any] | None:
        before, marks_before = self._offers, self._marks
        now = list(self.table.offers(self.seat))
        if now == before:
            return None
        own_dice = self.table.world.on("own-dice")
        built: dict[Mark, Json] = {}
        self._offers, self._marks = now, []
        for group in now:
            try:
                self._marks.append(marks_before[before.index(group)])
            except ValueError:
                offers = {_mark(offer): offer for offer in (offer_view(offer, own_dice) for offer in group.build())}
                self._marks.append(list(offers))
                built |= offers
        # Someone else's secret can change a draft's inputs. An update for that alone would give it away.
        shown, marks = list(chain.from_iterable(marks_before)), list(chain.from_iterable(self._marks))
        if marks == shown:
            return None
        known = set(shown)
        return [mark[0] if mark in known else built[mark] for mark in marks]
