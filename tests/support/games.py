"""A table in memory, played by script lines or from a seat."""

import msgspec
import pytest

from sixes.dice.sources import SeededDice
from sixes.errors import Refused
from sixes.formats.packs.built_in import built_in_pack
from sixes.table.commit import Commit, opening
from sixes.table.deciding import decide_line, decide_offer, decide_script_line, new_seat_id
from sixes.table.grammar import is_blank
from sixes.table.offers import find_offer, form_of, offer_views, upkeep
from sixes.table.room import SCREEN, SeatSet
from sixes.table.script import known_to
from sixes.table.table import Table
from sixes.table.view import encoder, plain_view
from sixes.text.messages import ENGLISH


def as_json(value, language=ENGLISH):
    return msgspec.json.decode(encoder(language)(value))


class Game:
    """`who` is the name of a character, and stands for the seat that runs it. None is the GM."""

    def __init__(self, lines="", pack="shoes", seed=0, adventure=None):
        self.pack = built_in_pack(pack) if isinstance(pack, str) else pack
        self.opening = opening(self.pack, self.pack.name, adventure)
        self.table = Table("script", self.opening)
        self.dice = SeededDice(seed)
        self.commits = []
        self.play(lines)

    def apply(self, commit):
        self.table.apply(commit)
        self.commits.append(commit)
        return self

    def play(self, lines):
        for line in lines.splitlines():
            if not is_blank(line):
                self.apply(decide_script_line(self.table, line, self.dice))
        return self

    def send(self, who, line):
        """A line typed at a live table."""
        return self.apply(decide_line(self.table, self.seat(who), line, self.dice))

    def tap(self, who, label, /, **answers):
        offer = self.offer(who, label)["id"]
        return self.apply(decide_offer(self.table, self.seat(who), offer, answers, self.dice))

    def sit(self, name):
        """Seat someone who has no character yet."""
        seat = new_seat_id(self.table)
        self.apply(Commit(seat, (SeatSet(seat, name),)))
        return seat

    def refuses(self, line, saying="", kind=Refused):
        return self._refuses(lambda: self.play(line), saying, kind)

    def refuses_from(self, who, line, saying="", kind=Refused):
        return self._refuses(lambda: self.send(who, line), saying, kind)

    def _refuses(self, attempt, saying, kind):
        before = self.views()
        with pytest.raises(kind) as refusal:
            attempt()
        message = str(refusal.value)
        assert saying in message, message
        assert "\n" not in message, message
        assert self.views() == before, "a refusal changed the table"
        return self

    def seat(self, who):
        return who if who in self.seats() else known_to(who, self.table.known).me.id

    def seats(self):
        return [*self.table.room.seats, SCREEN]

    def known(self, who=None):
        return self.table.known(self.seat(who))

    def view(self, who=None):
        return plain_view(self.known(who), ENGLISH)

    def views(self):
        return {seat: self.view(seat) for seat in self.seats()}

    def sheet(self, name):
        return {sheet["name"]: sheet for sheet in self.view()["characters"]}[name]

    def log(self, who=None):
        return [line["text"] for line in self.view(who)["log"]]

    def offers(self, who=None):
        """All that a page could show: those in the view, and each sheet's upkeep."""
        known, view = self.known(who), self.view(who)
        kept = (offer for hero in view["keeps"] for offer in upkeep(known, hero))
        return view["offers"] + as_json(offer_views(kept, known.world.on("own-dice")))

    def form(self, who, offer, **answers):
        known = self.known(who)
        return as_json(form_of(known, find_offer(known, offer), answers))

    def labels(self, who=None):
        return [offer["label"] for offer in self.offers(who)]

    def offer(self, who, label):
        """The first with that label, opened."""
        offer = self.offers(who)[self.labels(who).index(label)]
        return offer | self.form(who, offer["id"]) if offer["fetched"] else offer
