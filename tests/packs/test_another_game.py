"""A game registered from outside gets packs and odds with no shared file edited."""

import asyncio
from fractions import Fraction
from types import SimpleNamespace

import pytest

from sixes.engine.files.packs import PackFormat
from sixes.engine.pack import Pack, RandomTable
from sixes.engine.questions import Question, Report, bar_chart, number
from sixes.engine.world import OWN_DICE
from sixes.errors import NotUnderstood
from sixes.formats.packs.built_in import built_in_pack, built_in_packs
from sixes.formats.packs.reading import read_pack
from sixes.games.registry import GAMES
from sixes.host.odds import work_out
from sixes.text.messages import ENGLISH, NOTHING, _


class CoinPack(Pack, frozen=True, kw_only=True, tag="coins"):
    pass


def all_heads(text):
    chance = Fraction(1, 2 ** number(text))
    return Report(_("All heads"), bar_chart(_("Result"), [_("Heads")], [chance]), NOTHING, {"heads": chance})


@pytest.fixture(autouse=True)
def coins(monkeypatch, tmp_path):
    built_in_packs()  # the game arrives after the others have been read
    (tmp_path / "coins.toml").write_text('name = "Coin Toss"\ncredits = ["Traditional."]', "utf-8")
    game = SimpleNamespace(
        packs=PackFormat(CoinPack, built_in=tmp_path / "coins.toml"),
        questions=(Question(all_heads, "heads 3"),),
        start=lambda pack: SimpleNamespace(rules=(OWN_DICE,), spelling=lambda option, value: value),
    )
    monkeypatch.setitem(GAMES, "coins", game)


def test_its_built_in_pack_joins_the_others():
    assert built_in_pack("coin") == CoinPack(id="coin-toss", name="Coin Toss", credits=("Traditional.",))


def test_the_common_keys_are_read_and_written_back():
    read = read_pack('engine = “coins”\nname = "Pennies"\noptions.own_dice = true\ntables.Side = "up, down"'.encode())
    assert read.pack == CoinPack(
        id="pennies",
        name="Pennies",
        credits=("Traditional.",),
        options={"own-dice": "on"},
        tables=(RandomTable("Side", ("up", "down")),),
    )
    assert ENGLISH.say(read.summary) == "Pennies, for coins: 1 random table."
    assert read_pack(read.toml.encode()).pack == read.pack


def test_a_pack_that_names_no_engine_is_still_for_the_first_game():
    assert read_pack(b'name = "Pennies"').pack.engine == "shoes"


def test_the_servers_worker_answers_its_questions():
    assert asyncio.run(work_out("heads 2", ENGLISH)).chart.rows[0].chances[0].fraction == "1/4"
    with pytest.raises(NotUnderstood, match="“two” is not a whole number"):
        asyncio.run(work_out("heads two", ENGLISH))
