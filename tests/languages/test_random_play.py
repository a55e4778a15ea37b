"""Every built-in pack is played at random, by people who type no plain letter, and read in the pseudo-language."""

import re
from html import unescape

import pytest

from sixes.formats.chronicle import write_chronicle
from sixes.formats.packs.shelf import shelf
from sixes.games.minimald6.joining import strangers
from sixes.table.offers import every_offer, form_of, offer_views
from sixes.table.view import plain_view
from sixes.text.messages import ENGLISH
from tests.languages.reading import codes, english_in, reloaded, words
from tests.support.games import as_json
from tests.support.random_play import RandomPlay

STEPS = 240


class CyrillicPlay(RandomPlay):
    def _answer(self, field):
        if field.kind not in ("text", "long") or field.name in ("dice", "amount"):
            return super()._answer(field)
        if field.default and self.random.random() < 0.7:
            return str(field.default)
        return f"Ёж {self.random.randrange(10**6)}ж" + " 2" * (field.name == "skills")


def all_that_is_read(known, language):
    offers = list(every_offer(known))
    forms = [form_of(known, offer, {}) for offer in offers]
    yield from words([plain_view(known, language), as_json([offer_views(offers, False), forms], language)])
    yield from map(language.say, (known.draw_stage(), *map(known.draw, known.cast().values())))


@pytest.mark.parametrize("id", shelf())
def test_no_seat_reads_english_and_programs_read_the_same(id, pseudo):
    playable = shelf()[id]
    game = CyrillicPlay(playable.pack, 0, adventure=playable.adventure, weights={"sheet": 4, "tools": 4, "prep": 0.1})
    names, read = {"Player", *strangers._NAMES}, set()
    for step in range(1, STEPS + 1):
        known = game.known()
        names |= {hero.name for hero in (*known.cast().values(), *known.world.ready_made)}
        game.step()
        for seat in game.seats() if step % 80 == 0 else ():
            known = game.table.known(seat)
            read.update(all_that_is_read(known, pseudo))
            assert codes(plain_view(known, pseudo)) == codes(plain_view(known, ENGLISH))
    game.play("adjourn")
    names |= {hero.name for hero in game.known().cast().values()}
    stored = reloaded(game)
    for seat in game.seats():
        known = stored.known(seat)
        assert plain_view(known, pseudo) == plain_view(game.table.known(seat), pseudo)
        assert known.log.lines(pseudo) == game.table.known(seat).log.lines(pseudo)
        read.update(words(as_json(known.log.lines(pseudo), pseudo)), all_that_is_read(known, pseudo))
        read.update(write_chronicle(known, "markdown", pseudo).splitlines())
        page = write_chronicle(known, "html", pseudo)
        read.update(unescape(text) for text in re.split("<[^>]*>", page.partition("<body>")[2]))
    assert f'<html lang="{pseudo.code}">' in page
    assert len(read) > 500
    assert english_in(read, names) == set()
