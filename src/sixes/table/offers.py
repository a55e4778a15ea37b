"""All that a seat can do now, and how a view shows it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from sixes import limits
from sixes.engine import adventure, shared_verbs
from sixes.engine.draft import draft
from sixes.engine.offers import Answers, Fetched, Field, Form, Given, Group, Offer, Offers
from sixes.engine.verbs import bringing
from sixes.engine.verbs.handouts.offers import for_character, for_handout
from sixes.engine.world import GM
from sixes.errors import Conflict, Forbidden
from sixes.table import evenings, knocking, nudging, retiring, seat_names, striking, talk, titling, undo, whispers
from sixes.table.known import Known
from sixes.table.room import SCREEN
from sixes.text.messages import NOTHING, Message, _, verbatim

NOT_OPENLY = _("That is a secret, and others can see this screen; take the device to yourself first.")
_FACES = Field(
    "faces", _("Own dice: the roller's, then any others"), required=False, hint=verbatim("6 3 2"), tucked=True
)


class OfferView(Struct, frozen=True, omit_defaults=True):
    id: str
    verb: str
    label: Message
    prompt: Message
    group: Group
    about: str | None
    under: str | None
    confirm: Message
    live: bool  # its form depends on its answers
    fetched: bool  # its form is left out until it is opened
    fields: tuple[Field, ...]
    summary: Message
    covered: bool = False  # it is secret, and others can see this screen


def drafts(known: Known) -> Iterator[Offers]:
    """Those that a view lists."""
    seat, world = known.me.id, known.world
    if seat == SCREEN:
        return
    if seat == GM and world.proposed:
        yield draft(bringing.offers, known.game, world, {id: each.name for id, each in known.seats.items()})
    if seat != GM and (sheets := adventure.open_to(world, seat)):
        yield draft(adventure.offers, known.game.admit, sheets)
    yield from known.game.offers(world, seat)
    if known.knocks:
        yield draft(knocking.offers, knocking.callers(known))
    listening = tuple(each for each in whispers.listeners(known) if each[1] != GM) if seat == GM else ()
    yield draft(whispers.offers, seat == GM, listening)
    yield from shared_verbs.offers(known.game, world, seat)
    if seat == GM:
        yield draft(striking.offers, known.log, known.game.on_striking)
        yield draft(evenings.offers)
        yield draft(titling.offers, known.heading())
    if world.retired and len(world.characters) < limits.CHARACTERS:
        yield draft(retiring.offers, world.retired, seat)
    if awaited := nudging.open_to(known):
        yield draft(nudging.offers, awaited)
    if seat == GM and known.undone:
        yield draft(undo.to_redo, known.undone.id, known.log.retell(known.undone))
    if known.notes is not None:
        yield draft(talk.note_offers, known.notes)
    if seat != GM:
        yield draft(seat_names.offers, known.me, known.seats)


def kept(known: Known) -> list[str]:
    """The characters and handouts whose upkeep this seat may fetch."""
    return [*(who for who, hero in known.cast().items() if known.keeps(hero)), *known.world.prepared.handouts]


def _not_here(move: object, answers: Answers) -> None:
    raise Forbidden(NOT_OPENLY)


def covered(offers: Iterable[Offer]) -> Iterator[Offer]:
    """For a screen that others can see. Of a secret offer, only the way to it is left."""
    secrets: set[str | None] = set()
    for offer in offers:
        if offer.secret or offer.group in ("prep", "notes"):
            secrets.add(offer.id)
            # Translators: {deed} is a button's label
            label = _("{deed}, in secret", deed=offer.label) if offer.group != "now" else _("Do it in secret")
            yield replace(offer, label=label, run=_not_here, form=Form(), confirm=NOTHING, rolls=False)
        elif offer.under not in secrets:
            yield offer


def upkeep(known: Known, id: str) -> Iterator[Offer]:
    """Those that are about that character's sheet, or that handout."""
    return covered(_upkeep(known, id)) if known.openly else _upkeep(known, id)


def _upkeep(known: Known, id: str) -> Iterator[Offer]:
    game, seat, world = known.game, known.me.id, known.world
    if handout := world.prepared.handouts.get(id):
        yield from for_handout(game.admit, world, handout)
    hero = world.characters.get(id) or world.prepared.npcs.get(id)
    if not hero or not known.keeps(hero):
        return
    yield from (replace(offer, upkeep=True) for offer in game.upkeep(world, seat, hero))
    if hero.is_secret and id in world.characters:  # a secret of the game's own, which shared verbs would give away
        return
    yield from (replace(offer, upkeep=True) for offer in shared_verbs.upkeep(world, seat, hero))
    yield from retiring.upkeep(world, hero)
    if seat == GM:
        yield from (replace(offer, secret=True) for offer in for_character(game.admit, world, hero))
    if seat == GM and len(known.seats) > 1 and not hero.is_secret:
        yield talk.to_hand_over(id, known.seats)


def every_offer(known: Known) -> Iterator[Offer]:
    for offers in drafts(known):
        yield from covered(offers.build()) if known.openly else offers.build()
    for id in kept(known):
        yield from upkeep(known, id)
    yield from undo.offers(known)


def check_playing(known: Known) -> None:
    if known.me.id == SCREEN:
        raise Forbidden(_("The big screen can only watch."))


def find_offer(known: Known, id: str) -> Offer:
    check_playing(known)
    for offer in every_offer(known):
        if offer.id == id:
            return offer
    raise Conflict(_("The game has moved on, and that can no longer be done."))


def _with_faces(offer: Offer, form: Form, own_dice: bool) -> Form:
    return Form((*form.fields, _FACES), form.summary) if own_dice and offer.takes_faces(form) else form


def form_of(known: Known, offer: Offer, given: Given) -> Form:
    return _with_faces(offer, offer.form_for(known.world, given), known.world.on("own-dice"))


def offer_views(offers: Iterable[Offer], own_dice: bool) -> list[OfferView]:
    return [_view(offer, own_dice) for offer in offers]


def _view(offer: Offer, own_dice: bool) -> OfferView:
    if isinstance(offer.form, Fetched):
        form = Form()
    else:
        form = _with_faces(offer, offer.form if isinstance(offer.form, Form) else offer.form(Answers({})), own_dice)
    return OfferView(
        *(offer.id, offer.verb, offer.label, offer.prompt, offer.group, offer.about, offer.under, offer.confirm),
        live=not isinstance(offer.form, Form),
        fetched=isinstance(offer.form, Fetched),
        fields=form.fields,
        summary=form.summary,
        covered=offer.run is _not_here,
    )
