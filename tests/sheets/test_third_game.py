import json
from types import SimpleNamespace

import pytest
from msgspec import field
from msgspec.structs import replace

from sixes.engine.files.sheets import SheetFormat
from sixes.engine.files.sheets.format import Part, Vocabulary
from sixes.engine.files.sheets.parsed_sheet import Reading
from sixes.engine.world import Character, World
from sixes.errors import Refused
from sixes.formats.sheets import STYLES, read_sheets, write_sheet
from sixes.games.registry import GAMES
from sixes.text.messages import ENGLISH


class ToySheet(Character, frozen=True, kw_only=True):
    luck: int
    charms: tuple[str, ...] = ()
    debts: dict[str, int] = field(default_factory=dict)


class TypedToys(SheetFormat):
    vocabulary = Vocabulary(labels=(("field", "luck"),))

    def parts(self, hero, pen):
        yield Part("Luck", str(hero.luck))

    def from_typed(self, parsed, packs):
        [luck] = parsed.take("luck", "[0-9]")
        return Reading(parsed, lambda: ToySheet(id="", name="", seat="", luck=int(luck[0])))


PIP = ToySheet(id="", seat="", name="Pip", gear=("rope",), notes=("Likes owls.",), luck=4)


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    game = SimpleNamespace(sheets=SheetFormat(ToySheet), packs=GAMES["shoes"].packs, start=World.starting)
    monkeypatch.setitem(GAMES, "toy", game)
    return GAMES["toy"]


def test_its_json_reads_back():
    hero = replace(PIP, charms=("acorn",), debts={"Oz": 2})
    written = write_sheet(hero, "json")
    [found] = read_sheets(written.encode(), ENGLISH)
    assert (json.loads(written)["game"], found.sheet, found.view()["debts"]) == ("toy", hero, {"Oz": 2})


def test_its_json_has_the_sheets_defaults_and_types():
    saved = {"format": "sixes-sheet", "game": "toy", "luck": 1}
    assert read_sheets(json.dumps(saved).encode(), ENGLISH)[0].sheet == ToySheet(id="", seat="", name="", luck=1)
    with pytest.raises(Refused, match=r"damaged.*luck"):
        read_sheets(json.dumps(saved | {"luck": "high"}).encode(), ENGLISH)


def test_it_is_written_and_drawn(toy):
    assert write_sheet(PIP, "text") == "Name: Pip\nGame: toy\nGear:\n- rope\nNotes:\n- Likes owls.\n"
    assert write_sheet(PIP, "markdown").startswith("**Name:** Pip\n\n**Game:** toy\n\n**Gear:**\n- rope\n")
    assert ENGLISH.say(toy.sheets.draw(None, PIP)) == "Pip\n  Gear: rope\n  Note: Likes owls."


def test_its_text_is_not_taken_for_another_games():
    with pytest.raises(Refused, match="only from its JSON"):
        read_sheets(b"Name: Pip\nGame: toy\nDo Anything 1", ENGLISH)


@pytest.mark.parametrize("style", STYLES)
def test_it_can_add_typed_sheets(toy, style):
    toy.sheets = TypedToys(ToySheet)
    assert [found.sheet for found in read_sheets(write_sheet(PIP, style).encode(), ENGLISH)] == [PIP]


def test_one_text_can_mix_games(toy):
    toy.sheets = TypedToys(ToySheet)
    text = b"Name: Oz\nRowing 2\nName: Pip\nGame: toy\nLuck: 4\nName: Doc\nGame: minimald6\nnimble 4"
    assert [found.format for found in read_sheets(text, ENGLISH)] == [
        GAMES[key].sheets for key in ("shoes", "toy", "minimald6")
    ]
