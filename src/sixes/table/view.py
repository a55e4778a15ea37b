"""What one seat may know. A view starts empty and is added to, and this is the only way that state leaves a table."""

from sixes.engine.game import Json
from sixes.engine.world import GM
from sixes.table.common_view import Common, Update, common, news_since
from sixes.table.offer_views import Item, ShownOffers
from sixes.table.room import SCREEN
from sixes.table.table import Table

LATEST = 100  # lines of the log in a view


class Viewer:
    """Follows a table from one seat, and remembers what it has shown so as to send only what is new."""

    _common: Common
    _read: int

    def __init__(self, table: Table, seat: str) -> None:
        self.table = table
        self.seat = seat
        self._start_afresh()

    def view(self) -> Json:
        table, pack = self.table, self.table.world.pack
        self._start_afresh()
        return {
            "id": table.id,
            "title": table.title,
            "game": pack.id,
            "engine": pack.engine,
            "setting": {"name": pack.name, "credits": pack.credits},
            "rules": [{"name": rule.name, "label": rule.label, "about": rule.about} for rule in table.world.rules],
            "me": table.room.seat(self.seat),
            "characters": [table.game.sheet(table.world, hero).build() for hero in table.world.characters.values()],
            "waiting": self._common.waiting,
            "undo": self._common.undo,
            "offers": self._changed_offers(in_full=True) or [],
            **self._changed_fields(),
            "log": table.log.lines(self.seat, self._read - LATEST),
        }

    def behind(self) -> int:
        """How many lines of the log it has yet to show."""
        return len(self.table.log.of(self.seat)) - self._read

    def update(self) -> Update | None:
        """What is new since the last view or update, if anything is. Seats that learn the same get the same object."""
        news = news_since(self._common, self.table)
        self._common, update = news.now, news.update
        if news.touched is None or self.seat in news.touched:
            update = self._with_own_news(update, in_full=news.touched is None)
        self._read += len(update.log)
        return update if update.log or update.changed else None

    def _with_own_news(self, shared: Update, in_full: bool) -> Update:
        log = self.table.log
        lines = log.lines(self.seat, self._read) if self.seat in log.private else shared.log
        changed = self._changed_fields() if in_full else {}
        if (offers := self._changed_offers(in_full)) is not None:
            changed["offers"] = offers
        return Update(lines, shared.changed | changed, shared.undone) if changed or lines is not shared.log else shared

    def _start_afresh(self) -> None:
        self._common = common(self.table)
        self._read = len(self.table.log.of(self.seat))
        self._fields: Json = {}
        self._offers = ShownOffers()

    def _changed_fields(self) -> Json:
        table, before = self.table, self._fields
        self._fields = fields = table.game.view(table.world, self.seat)
        fields |= {"options": table.world.options, "seats": list(table.room.seats.values())}
        if self.seat in (GM, SCREEN):
            fields["invite"] = table.room.invite
        if self.seat == GM:
            fields["notes"] = table.room.notes
        return {name: new for name, new in fields.items() if before.get(name, ...) != new}

    def _changed_offers(self, in_full: bool) -> list[Item] | None:
        table, seat = self.table, self.seat
        standing = table.standing_offers(seat) if in_full else None
        return self._offers.renew(standing, [*table.game.passing_offers(table.world, seat)], table.world.on("own-dice"))
