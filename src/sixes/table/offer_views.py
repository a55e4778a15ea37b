"""Offers as a view shows them, and how a seat's list of them differs from what it was last sent."""

from typing import TypeAlias

import msgspec
from msgspec import Struct

from sixes.engine.game import Json, Offers
from sixes.engine.offers import Field, Form, Given, Offer

_FACES = Field("faces", "Own dice: the roller's, then any others", required=False, hint="6 3 2", tucked=True)
# An offer, or the start and stop of a slice of the list that the seat already has.
Item: TypeAlias = Json | tuple[int, int]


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


class Shown(Struct, frozen=True, gc=False):
    """The offers that one draft built."""

    mark: int  # a hash of all that they show
    size: int


class ShownOffers:
    """A seat's offers, as it was last sent them: first those that stand, and then those that pass."""

    def __init__(self) -> None:
        self._standing: list[Offers] = []
        self._shown: list[Shown] = []  # one for each of those
        self._starts: dict[Shown, int] = {}  # without those that built nothing
        self._size = 0
        self._passing: list[Offers] = []
        self._passing_sizes: list[int] = []
        self._own_dice = False

    def renew(self, standing: list[Offers] | None, passing: list[Offers], own_dice: bool) -> list[Item] | None:
        """What turns the seat's list into those offers, or None if it would look no different.

        With None for `standing`, they are as they were.
        """
        items = None if standing is None else self._renew_standing(standing, own_dice)
        kept = 0
        if items is None:
            if passing == self._passing:
                return None
            for old, new in zip(self._passing, passing, strict=False):
                if old != new:
                    break
                kept += 1
            items = [(0, self._size + sum(self._passing_sizes[:kept]))]
        self._passing, self._passing_sizes = passing, self._passing_sizes[:kept]
        for draft in passing[kept:]:
            offers = [offer_view(offer, own_dice) for offer in draft.build()]
            self._passing_sizes.append(len(offers))
            items += offers
        return items

    def _renew_standing(self, drafts: list[Offers], own_dice: bool) -> list[Item] | None:
        before = self._standing if own_dice == self._own_dice else []
        if drafts == before:
            return None
        items: list[Item] = []
        shown_now, starts = [], {}
        at = size = 0  # drafts keep their order, so each is looked for from where the last was found
        for draft in drafts:
            offers = []
            if draft in before[at:]:
                at = before.index(draft, at) + 1
                shown = self._shown[at - 1]
            else:
                offers = [offer_view(offer, own_dice) for offer in draft.build()]
                shown = Shown(hash(msgspec.json.encode(offers)), len(offers))
            shown_now.append(shown)
            if shown.size:
                # Someone else's secret can change a draft's inputs, so what is sent goes by looks alone.
                if (start := self._starts.get(shown)) is None:
                    items += offers
                else:
                    _keep(items, start, start + shown.size)
                starts[shown] = size
                size += shown.size
        same = starts == self._starts
        self._standing, self._shown, self._starts, self._size = drafts, shown_now, starts, size
        self._own_dice = own_dice
        return None if same else items


def _keep(items: list[Item], start: int, stop: int) -> None:
    if items and isinstance(last := items[-1], tuple) and last[1] == start:
        items[-1] = last[0], stop
    else:
        items.append((start, stop))
