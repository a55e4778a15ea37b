"""The part of a view that is the same for every seat, and what is new in it: worked out once for each commit."""

from typing import Any

from msgspec import Struct

from sixes.engine.game import Awaited, Json
from sixes.engine.world import GM, World
from sixes.table.table import Table


class Update(Struct, frozen=True, tag="update", omit_defaults=True):
    """Seats share its parts, so none is ever altered."""

    log: list[Json]
    changed: Json = {}
    undone: list[int] = []


class Common(Struct, frozen=True):
    """The table after `length` commits."""

    length: int
    world: World[Any]
    # While these two stay equal, only tallies, who is awaited, undo and passing offers can change.
    backdrop: object
    room: object
    waiting: list[Awaited]
    undo: Json | None
    public_lines: int
    changes_undone: int


class News(Struct, frozen=True):
    since: int
    now: Common
    update: Update  # all that there is to tell a seat that is not touched
    touched: set[str] | None  # None is every seat: the backdrop or the room has changed


def common(table: Table) -> Common:
    world, room, history = table.world, table.room, table.history
    return Common(
        table.length,
        world,
        world.backdrop(),
        (room.seats, room.notes, room.invite),
        table.waiting(),
        history.view(),
        len(table.log.public),
        len(history.undone),
    )


def news_since(before: Common, table: Table) -> News:
    """Seats mostly keep in step, so the answer for one is kept for the rest."""
    news: News | None = table.memo
    if news is None or news.now.length != table.length:
        news = table.memo = _compare(before, common(table), table)
    elif news.since != before.length:
        news = table.memo = _compare(before, news.now, table)
    return news


def _compare(before: Common, now: Common, table: Table) -> News:
    game, world, known = table.game, now.world, before.world.characters
    calm = now.backdrop == before.backdrop
    if not calm and world.options != before.world.options:
        known = {}  # a table option can change how any sheet looks
    touched = {GM, *table.log.private}
    characters: list[str | Json] = []
    for who, hero in world.characters.items():
        item: str | Json = who
        if (old := known.get(who)) != hero:
            touched.add(hero.seat)
            if not calm:
                item = game.sheet(world, hero).build()
            elif tally := game.tally(hero, old):
                item = {"id": who, **tally}
        characters.append(item)
    changed: Json = {} if characters == [*before.world.characters] else {"characters": characters}
    if now.waiting != before.waiting:
        changed["waiting"] = now.waiting
    if now.undo != before.undo:
        changed["undo"] = now.undo
    update = Update(table.log.lines(None, before.public_lines), changed, table.history.undone[before.changes_undone :])
    # The room holds the GM's notes, so it must have no say in how the shared update looks.
    return News(before.length, now, update, touched if calm and now.room == before.room else None)
