"""One seat in a terminal, while the rest of the table plays elsewhere."""

import json

from tests.cli.terminal import CTRL_D, ENTER
from tests.support.api import Seat, call
from tests.support.server import Server


def test_a_returning_player_reads_all_that_they_missed(terminal):
    gm = terminal("play", "--game", "shoes").ends(">").enter("join Elf")
    elf = terminal("play", "--resume", "--as", "Elf").ends("Elf>").enter("roll Do Anything to whistle")
    assert "Since your last move" not in elf.screen
    elf.press(CTRL_D).finish()
    gm.shows("→ oppose").enter("oppose Elf with 9", *(f"say word {number}" for number in range(16)))

    before, missed = terminal("play", "--resume", "--as", "Elf").ends("Elf>").screen.split("Since your last move:")
    assert "Failure" not in before and "Failure" in missed and "word 15" in missed


def test_news_from_the_web_arrives_without_disturbing_a_half_typed_line(terminal, db):
    with Server(db) as server:
        table = call(server, "POST", "/api/tables", {"game": "shoes"}, token=server.host_key).expect(201)
        call(server, "POST", f"/api/tables/{table['id']}/seats", {"invite": table["invite"], "name": "Sam"}).expect(201)
        gm = Seat(server, table["id"], table["token"])
        sam = terminal("play", "--resume", "--as", "Sam").ends("Sam>").enter("join Elf").press("say ha").ends("say ha")
        gm.do("npc Goose with Honk 2")
        gm.do("Goose: roll Honk vs Elf")
        sam.shows("Goose enters the story").shows("→ Elf: defend").ends("Sam> say ha")
        sam.press("lt", ENTER).shows(": halt")
        assert sam.screen.count("Goose enters the story") == 1


def test_a_game_can_come_from_a_packs_file(terminal, sixes, tmp_path):
    pack = tmp_path / "goblin kitchen.toml"
    pack.write_text('name = "Goblin Kitchen"\nfirst_skill = "Goblin About"\n')
    terminal("play", "--game", pack).shows("Goblin Kitchen").ends(">").enter("join Nib").shows("Goblin About 1")
    assert json.loads(sixes("play", "--game", pack, "--json", script="join Nib").stdout)["game"] == "goblin-kitchen"
