"""What is built in is translated wherever it goes, and what a player wrote never is, even where the two are alike."""

import asyncio
from pathlib import Path

import pytest
from msgspec.structs import replace

from sixes.errors import Refused
from sixes.formats.chronicle import write_chronicle
from sixes.formats.packs.reading import read_pack
from sixes.formats.packs.shelf import shelf
from sixes.host.export_import import import_table
from sixes.host.host import Host
from sixes.store import open_store
from sixes.table import commit
from sixes.table.deciding import decide_offer, decide_script_line
from sixes.table.offers import find_offer, form_of
from sixes.table.view import Viewer, plain_view
from sixes.text.messages import ENGLISH
from tests.languages.reading import reloaded
from tests.support.games import Game, as_json
from tests.support.pseudo import disguised

ROOT = Path(__file__).parents[2]


def adventure(id, lines=""):
    return Game(lines, shelf()[id].pack, adventure=shelf()[id].adventure)


def view(game, language, seat="gm"):
    """It is the same once the table has been stored."""
    seen = plain_view(reloaded(game).known(game.seat(seat)), language)
    assert seen == plain_view(game.known(seat), language)
    return seen


def last_line(game, language):
    return view(game, language)["log"][-1]["text"]


def sheet(game, language, name):
    return next(each for each in view(game, language)["characters"] if each["name"] == name)


@pytest.mark.parametrize(
    ("pack", "lines", "own"),
    [
        ("shoes", "say Do Anything", "Do Anything"),
        ("shoes", "join Do Anything\nremove Do Anything", "Do Anything"),
        (
            "shoes",
            "join Ann\nAnn: roll Do vs 3 [6]\ntake Do Anything from Ann\nAnn: learn Do Anything",
            "Do Anything 2",
        ),
        ("shoes", "rule damage on\njoin Ann\nAnn: roll Do vs 9 [1]\nwound Ann with Hurt left arm", "Hurt left arm"),
        ("shoes", "table Weather with Head, Torso\nroll on Weather [1]", "Head"),
        ("shoes", "scrap Body Parts\ntable Body Parts with Head, Torso\nroll on Body Parts [1]", "Body Parts"),
        ("shoes", "join GM\nGM: say hello", "GM"),
        ("d6ringer", "npc Gambler", "Gambler"),
        ("d6ringer", "npc Bart as Outlaw\ngive Bart dynamite", "dynamite"),
        ("d6ringer", "join Doc as Gold-digger with the map to a nimble mine, a fast horse", " nimble "),
        ("tuesday-jones", "choose Inez\nInez: carry rifle", "rifle"),
        ("tuesday-jones", "handout Trouble with The Wash House\nreveal Trouble", "The Wash House"),
        ("one-cheese-large", "npc Moth with Adoration 2", "Adoration 2"),
    ],
)
def test_own_words_stay(pack, lines, own, pseudo):
    assert own in last_line(adventure(pack, lines), pseudo)


@pytest.mark.parametrize(
    ("pack", "lines", "built_in"),
    [
        ("shoes", "rule damage on\njoin Ann\nAnn: roll Do vs 9 [1]\nwound Ann on Body Parts [2]", "Hurt {part}"),
        ("shoes", "rule throw at-once", "at-once"),
        ("shoes", "join Ann\nAnn: roll Do vs 3 [5]\nadjourn", "Do Anything"),
        ("d6ringer", "rule cheat-stat lucky", "lucky"),
        ("d6ringer", "join Doc as Gold-digger with the map to an old mine, a fast horse", "the map to an [abandoned]"),
        ("night-ferry", "roll on In the Fog [4]", "A swimmer who asks the time"),
        ("tuesday-jones", "choose Inez\nchoose Gravel\nInez: transfer 5 dollars to Gravel", "dollars"),
        ("tuesday-jones", "retitle The Laundry List to A List\nreveal A List", "Coat, yellow, one"),
        ("one-cheese-large", "reveal Moth 2\nhide Moth 2\nreveal Moth 2", "Do Anything"),
    ],
)
def test_built_in_words_are_translated(pack, lines, built_in, pseudo):
    assert disguised(built_in).partition(" [")[0].partition(" {")[0] in last_line(adventure(pack, lines), pseudo)


def test_a_sheet_labels_each_field_apart(pseudo):
    game = Game("join Doc as Outlaw with dynamite, a fast horse\nDoc: carry dynamite", "d6ringer")
    doc = sheet(game, pseudo, "Doc")
    assert (doc["class"], doc["specials"][0], doc["gear"]) == ("Outlaw", "dynamite", ["dynamite"])
    assert doc["labels"].keys() == {"class", "stats", "specials", "equipment"}
    assert doc["labels"]["specials"]["dynamite"] == disguised("dynamite")
    assert sheet(game, ENGLISH, "Doc")["labels"] == {}


def test_gear_at_one_table_is_not_taken_for_the_same_at_another(pseudo):
    assert sheet(adventure("tuesday-jones"), pseudo, "Otis Bell")["labels"]["things"] == {"hammer": disguised("hammer")}
    assert "things" not in sheet(Game("npc Otis\nOtis: carry hammer", "d6ringer"), pseudo, "Otis")["labels"]


def test_a_live_view_does_not_take_own_words_for_a_term_that_it_has_shown(pseudo):
    game, viewer = adventure("tuesday-jones", "choose Inez"), Viewer(pseudo)
    shown = []
    for line in ("Inez: stash 5 dollars", "spend 5 dollars from the stash", "award 5 dollars to the stash"):
        offers = viewer.view(game.play(line).known()).offers
        shown += [pseudo.say(offer.prompt) for offer in offers if offer.id == "unstash"]
    assert disguised("dollars") in shown[0] and "5 dollars" in shown[1]


def test_a_sheet_is_relabelled_when_a_term_gives_way_to_the_same_letters(pseudo):
    game, viewer = adventure("tuesday-jones", "reveal Otis Bell"), Viewer(pseudo)
    viewer.view(game.known())
    update = viewer.update(game.play("Otis Bell: drop hammer\nOtis Bell: carry hammer").known())
    assert ["gear" in edit.value.worded(pseudo) for edit in update.edits if edit.path[-1] == "labels"] == [False]


@pytest.mark.parametrize(
    ("pack", "refused", "said"),
    [
        ("tuesday-jones", "hide The Laundry List", disguised("The Laundry List")),
        ("d6ringer", "join Doc as Outlaw with dynamite, dynamite", disguised("dynamite")),
        ("d6ringer", "join Doc as Gamblr with x", "Gambler"),
    ],
)
def test_a_refusal_quotes_a_term_as_it_is_read_unless_it_is_to_be_typed(pack, refused, said, pseudo):
    game = adventure(pack)
    with pytest.raises(Refused) as refusal:
        decide_script_line(game.table, refused, game.dice)
    assert said in pseudo.say(refusal.value.message)


def test_a_setting_with_a_word_of_its_authors_is_all_theirs(pseudo):
    text = (ROOT / "src/sixes/games/minimald6/night-ferry.toml").read_text("utf-8").replace("sea legs", "river legs")
    game = Game("npc Ann as Deckhand with a boathook", read_pack(text.encode()).pack)
    assert sheet(game, pseudo, "Ann")["labels"] == {}


def test_an_own_pack_keeps_its_table_and_has_the_others_translated(pseudo):
    pack = read_pack(b'setting = "shoes"\nname = "Mine"\n[tables]\nDescription = ["Bald", "Tall"]').pack
    assert "Description: [1] Bald" in last_line(Game("roll on Description [1]", pack), pseudo)
    assert disguised("Head") in last_line(Game("roll on Body Parts [1]", pack), pseudo)


def test_a_player_is_sent_nothing_that_is_hidden(pseudo):
    game = adventure("one-cheese-large", "choose Dennis\nreveal The Sorting Office")
    gm, player = (str(view(game, pseudo, seat)) for seat in ("gm", "Dennis"))
    for hidden in map(disguised, ("A Damp Notice", "Lost Property", "Pomposity", "tape measure", "The truth")):
        assert hidden in gm and hidden not in player


def edit(game, language, offer, **changes):
    known = game.known()
    fields = as_json(form_of(known, find_offer(known, offer), {}), language)["fields"]
    shown = {field["name"]: field["default"] for field in fields}
    game.apply(decide_offer(game.table, "gm", offer, shown | changes, game.dice))
    return shown


def test_a_gm_edits_what_they_see_and_only_a_change_makes_it_their_own(pseudo):
    game = adventure("one-cheese-large")
    before = [view(game, language)["handouts"][0] for language in (ENGLISH, pseudo)]
    notes = view(game, pseudo)["preparation"]
    shown = edit(game, pseudo, "rewrite:pack~1")
    assert (shown["title"], shown["text"]) == (disguised(before[0]["title"]), disguised(before[0]["text"]))
    assert edit(game, pseudo, "tips")["tips"] == notes["tips"]["text"]
    edit(game, pseudo, "annotate:npc~1")
    edit(game, ENGLISH, "rewrite:pack~1")
    assert [view(game, language)["handouts"][0] for language in (ENGLISH, pseudo)] == before
    assert view(game, pseudo)["preparation"] == notes
    edit(game, pseudo, "rewrite:pack~1", text=shown["text"] + " Fin.")
    assert view(game, ENGLISH)["handouts"][0]["text"] == shown["text"] + " Fin."
    assert view(game, pseudo)["handouts"][0]["labels"] == before[1]["labels"]


def test_a_built_in_note_stays_one(pseudo):
    game = adventure("one-cheese-large", "choose Dennis\nannotate Edna with Trouble")
    before = sheet(game, pseudo, "Dennis")
    assert edit(game, pseudo, f"edit:{before['id']}")["text"] == disguised(before["notes"][0])
    assert sheet(game, pseudo, "Dennis") == before
    notes = view(game, pseudo)["preparation"]["notes"][sheet(game, pseudo, "Edna Tallow")["id"]]["text"]
    assert notes.startswith(disguised("- **Wants**")) and notes.endswith("\n\nTrouble")


def test_a_recap_is_stored_in_english(pseudo):
    game = Game("join Ann\nAnn: roll Do vs 3 [5]\nadjourn")
    assert '"using":"Do Anything 1"' in commit.encode(game.commits[-1])
    assert view(game, pseudo)["recap"]["best"]["using"] == disguised("Do Anything 1")


def test_a_refusal_gives_the_english_that_a_line_needs(pseudo):
    game = Game("", "d6ringer")
    with pytest.raises(Refused) as refusal:
        decide_script_line(game.table, "join Doc as Qqq with x", game.dice)
    assert f"{disguised('Gambler')} (Gambler)" in pseudo.say(refusal.value.message)


def test_a_chronicle_is_dated_in_its_language(pseudo):
    game = Game()
    game.apply(replace(decide_script_line(game.table, "say 1", game.dice), at=1_715_774_400_000))
    assert f" {disguised('May')} 2024" in write_chronicle(game.known(), "markdown", pseudo)


@pytest.mark.parametrize(
    ("sample", "terms"), [("shoes-1", ["Do Anything"]), ("d6ringer-1", ["strong", "nimble", "Con Artist"])]
)
def test_a_table_from_the_first_release_is_translated(sample, terms, pseudo, tmp_path):
    async def story():
        store = await open_store(str(tmp_path / "new.db"))
        live, _token = await import_table(Host(store), (ROOT / f"tests/released/{sample}.sixes").read_bytes())
        await store.close()
        return " ".join(line.text for line in live.known("gm").log.lines(pseudo))

    told = asyncio.run(story())
    assert [term for term in terms if term in told or disguised(term) not in told] == []
