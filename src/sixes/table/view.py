"""What a seat knows, in the shape that the API and the page get, and what is new in it."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, fields

from sixes.engine.draft import Built, rebuilt
from sixes.engine.game import Awaited, SheetView, Stage
from sixes.engine.offers import Offers
from sixes.engine.recap import Recap
from sixes.engine.things import Thing
from sixes.engine.world import GM
from sixes.table import offers
from sixes.table.cast import Cast, Retiree
from sixes.table.edits import Edit, edits
from sixes.table.known import Known
from sixes.table.log import LogLine
from sixes.table.offers import OfferView
from sixes.table.preparation import HandoutView, Papers, PreparationView
from sixes.table.room import Seat
from sixes.table.undo import Undoable, undoable
from sixes.text.messages import Language, Message
from sixes.text.terms import Legend, in_json

LATEST = 100  # lines of the log in a view


class SettingView(Struct, frozen=True):
    name: str
    credits: tuple[str, ...]
    labels: Legend  # also for the setting's words on the stage, and for the `options`' values


class RuleView(Struct, frozen=True):
    name: str
    label: Message
    about: Message


class SeatView(Struct, frozen=True, omit_defaults=True):
    """The part of a view that differs from seat to seat, and the title."""

    title: str
    me: Seat
    seats: list[Seat]
    keeps: list[str]  # the characters and handouts whose upkeep this seat may fetch
    offers: list[OfferView]
    undo: Undoable | None
    brought: list[SheetView]  # for the GM, those that wait; for a player, theirs that were turned down
    handouts: list[HandoutView]
    preparation: PreparationView | None = None
    notes: tuple[str, ...] | None = None
    invite: str | None = None
    nudges: int = 0  # how many this seat has had
    confided: int = 0  # likewise whispers, handouts of its own and secret rolls


class View(SeatView, frozen=True, kw_only=True):
    """It also has the fields of its game's `Stage`."""

    id: str
    at: int  # when the table was set, from which the page draws its first faces
    game: str
    engine: str
    setting: SettingView
    rules: list[RuleView]
    options: dict[str, str]
    characters: list[SheetView]
    waiting: list[Awaited]
    stash: tuple[Thing, ...]
    retired: list[Retiree]
    recap: Recap | None  # of the latest evening to end
    beside_gm: tuple[str, ...]
    alone: bool
    labels: Legend
    log: list[LogLine]


class Update(Struct, frozen=True, tag="update", omit_defaults=True):
    log: list[LogLine]
    edits: list[Edit] = []  # to the rest of the view
    undone: list[int] = []  # changes whose lines are now struck
    restored: list[int] = []  # and those whose lines no longer are


@cache
def encoder(language: Language) -> Callable[[Any], bytes]:
    """To JSON, with every message in that language."""
    return msgspec.json.Encoder(enc_hook=partial(in_json, language)).encode


@cache
def _view_with(stage: type[Stage]) -> Any:
    return msgspec.defstruct("View", [field.name for field in fields(stage)], bases=(View,), kw_only=True)


def _offer_views(drafted: Offers, own_dice: bool, openly: bool) -> list[OfferView]:
    return offers.offer_views(offers.covered(drafted.build()) if openly else drafted.build(), own_dice)


def _brought(known: Known) -> list[SheetView]:
    world, seat = known.world, known.me.id
    sheets = world.proposed if seat == GM else [sheet for sheet in world.turned_down if sheet.seat == seat]
    return [known.game.sheet(world, sheet).build() for sheet in sheets]


class Viewer:
    """Follows one seat, and remembers what it has shown so as to build and send only what is new."""

    _cast: Cast
    _own: SeatView
    _stage: Stage

    def __init__(self, language: Language) -> None:
        self._language = language
        self._drafts: tuple[list[Offers], bool] | None = None
        self._offers: list[OfferView] = []
        # Those that have gone too, since many come back.
        self._built: dict[Hashable, tuple[Offers, list[OfferView]]] = {}
        self.read = self._marks = 0
        self._papers: Built[Papers] | None = None

    def view(self, known: Known) -> View:
        pack, values = known.world.pack, [value for rule in known.world.rules for value in rule.values]
        self._catch_up(known, Cast.of(known))
        view: View = _view_with(type(self._stage))(
            id=known.table,
            at=known.began,
            game=pack.id,
            engine=pack.engine,
            setting=SettingView(pack.name, pack.credits, Legend(**pack.labelled(), options=values)),
            rules=[RuleView(rule.name, rule.label, rule.about) for rule in known.world.rules],
            log=known.log[-LATEST:].lines(self._language),
            **asdict(self._cast.view) | asdict(self._own) | asdict(self._stage),
        )
        return view

    def update(self, known: Known) -> Update | None:
        """What is new since the last view or update, if anything is."""
        lines, marked = known.log[self.read :].lines(self._language), known.log.marked_since(self._marks)
        cast, own, stage = self._cast, self._own, self._stage
        self._catch_up(known, Cast.of(known, cast))
        changes = self._cast.edits_since(cast) + edits(own, self._own) + edits(stage, self._stage)
        undone, restored = ([id for id in marked if marked[id] is struck] for struck in (True, False))
        return Update(lines, changes, undone, restored) if lines or changes else None

    def _catch_up(self, known: Known, cast: Cast) -> None:
        self._papers = rebuilt(known.papers(self._language), self._papers)
        keeps, papers = offers.kept(known), self._papers[1]
        seats, listed = list(known.seats.values()), self._list_offers(known)
        undo, brought, nudges = undoable(known), _brought(known), known.world.nudges.get(known.me.id, 0)
        self._own = SeatView(
            *(known.title, known.me, seats, keeps, listed, undo, brought, *papers, known.notes, known.invite),
            *(nudges, known.confided),
        )
        self._cast, self._stage = cast, known.game.stage(known.world, known.me.id)
        self.read, self._marks = len(known.log), known.log.marks

    def _list_offers(self, known: Known) -> list[OfferView]:
        drafts, own_dice = list(offers.drafts(known)), known.world.on("own-dice")
        if (drafts, own_dice) != self._drafts:
            self._drafts, self._offers = (drafts, own_dice), []
            counts: dict[Hashable, int] = {}
            for drafted in drafts:
                count = counts[drafted.builder] = counts.get(drafted.builder, 0) + 1
                # Not `rebuilt`: a draft round each draft would add to the comparing at every move.
                last = self._built.get(key := (drafted.builder, count, own_dice))
                views = last[1] if last and last[0].is_like(drafted) else _offer_views(drafted, own_dice, known.openly)
                self._built[key] = drafted, views
                self._offers += views
        return self._offers


def plain_view(known: Known, language: Language) -> dict[str, Any]:
    """A view made only of what JSON can hold."""
    return msgspec.json.decode(encoder(language)(Viewer(language).view(known)), type=dict[str, Any])
