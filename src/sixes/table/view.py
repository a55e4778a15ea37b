"""What one seat may know. A view starts empty and is added to, and this is the only way that state leaves a table."""

from typing import Any, NamedTuple, TypeAlias

import msgspec

from sixes.games.offers import Field, Form, Given, Offer
from sixes.games.protocol import Draft, Json, Offers
from sixes.games.world import GM
from sixes.table.room import SCREEN
from sixes.table.table import Table
from sixes.table.undo import Undone

LATEST = 100  # lines of the log in a view
_FACES = Field("faces", "Own dice: the roller's, then any others", required=False, hint="6 3 2", tucked=True)
Sheets: TypeAlias = dict[str, Draft[Json]]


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


class Shown(NamedTuple):
    """The offers that one draft built."""

    mark: int  # a hash of all that they show
    ids: list[str]


class Common:
    """What is the same for every seat, worked out once for each commit."""

    def __init__(self, table: Table) -> None:
        game, world = table.game, table.world
        self.fields: Json = {
            "options": world.options,
            "seats": list(table.room.seats.values()),
            "waiting": table.waiting(),
        }
        self.sheets = {who: game.sheet(world, hero) for who, hero in world.characters.items()}
        self.backdrop = world.backdrop()
        self._since: tuple[Sheets, list[Any] | None] | None = None

    @staticmethod
    def of(table: Table) -> "Common":
        if not isinstance(table.memo, Common):
            table.memo = Common(table)
        return table.memo

    def sheets_since(self, shown: Sheets) -> list[Any] | None:
        """Seats mostly keep in step, so the answer for one serves the rest."""
        if self._since is None or self._since[0] is not shown:
            changed = [who if shown.get(who) == sheet else sheet.build() for who, sheet in self.sheets.items()]
            self._since = shown, None if changed == list(shown) else changed
        return self._since[1]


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
            "rules": [{"name": rule.name, "label": rule.label, "about": rule.about} for rule in table.world.rules],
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
        log = self.table.log
        update: Json = {"log": log.lines(self.seat, self._read)}
        for entry in log.of(self.seat)[self._read :]:
            self._read += 1
            if isinstance(entry.event, Undone):
                update.setdefault("undone", []).append(entry.event.change)
        if changed := self._changed():
            update["changed"] = changed
        return update if changed or update["log"] else None

    def _forget(self) -> None:
        self._read = 0
        self._fields: Json = {}
        self._sheets: Sheets = {}
        self._outlook: object = None
        self._offers: list[Offers] = []
        self._shown: list[Shown] = []

    def _changed(self) -> Json:
        table, seat, common = self.table, self.seat, Common.of(self.table)
        before, fields = self._fields, table.game.view(table.world, seat) | common.fields
        if seat in (GM, SCREEN):
            fields["invite"] = table.room.invite
        if seat == GM:
            fields["notes"] = table.room.notes
        self._fields = fields
        changed = (
            {} if fields == before else {name: new for name, new in fields.items() if before.get(name, ...) != new}
        )
        if "options" in changed:  # any offer may have gained or lost its field for own dice
            self._offers = []
        if (characters := common.sheets_since(self._sheets)) is not None:
            changed["characters"] = characters
        self._sheets = common.sheets
        if seat != GM:  # most moves are someone else's, and leave a player's offers as they were
            outlook = common.backdrop and (common.backdrop, table.world.run_by(seat), table.history.undoable_by(seat))
            if outlook and outlook == self._outlook:
                return changed
            self._outlook = outlook
        offers = table.offers(seat)
        if offers != self._offers and (items := self._changed_offers(offers)) is not None:
            changed["offers"] = items
        return changed

    def _changed_offers(self, now: list[Offers]) -> list[Any] | None:
        before, shown_before = self._offers, self._shown
        own_dice = self.table.world.on("own-dice")
        self._offers, self._shown = now, []
        items: list[Any] = []
        at = 0  # drafts keep their order, so each is looked for from where the last was found
        for group in now:
            if group in before[at:]:
                at = before.index(group, at) + 1
                shown = shown_before[at - 1]
                items += shown.ids
            else:
                offers = [offer_view(offer, own_dice) for offer in group.build()]
                shown = Shown(hash(msgspec.json.encode(offers)), [offer["id"] for offer in offers])
                # Someone else's secret can change a draft's inputs. An update for that alone would give it away.
                items += shown.ids if shown in shown_before else offers
            self._shown.append(shown)
        return None if self._shown == shown_before else items
