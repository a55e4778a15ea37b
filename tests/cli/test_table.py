"""The interactive table, through a real terminal."""

import json
import re

import pytest

from tests.cli.terminal import CTRL_C, CTRL_D, ENTER, TAB, UP
from tests.support.api import Seat, call, texts
from tests.support.server import Server


def test_a_game_is_played_killed_resumed_and_opened_on_the_web(terminal, sixes, db):
    table = terminal("play", "--title", "[red]Cellar").shows("Which one?")
    table.press("9", ENTER).shows("Type a number").press("1", ENTER).ends(">").enter("join Ferret")
    table.press("fe", TAB).ends("Ferret:").press("ro", TAB).ends("roll").press("d", TAB).ends("Do Anything")
    table.press("to kick the door", ENTER).shows("→ oppose")
    table.enter("oppose Ferret with easy [6 3]").shows("⚅ 6").shows("→ Ferret: learn")
    table.enter("Ferret: learn [b]Boots", "sheet").shows("  Do Anything 1\n  └─ [b]Boots 2").kill()

    (listing,) = json.loads(sixes("tables", "--json", "--db", db).stdout)["tables"]
    assert re.search(rf"{listing['id']} .* shoes +\[red\]Cellar", sixes("tables", "--db", db).stdout)
    table = terminal("play", "--resume", listing["id"][:4]).shows("[red]Cellar").shows("kick the door").ends(">")
    assert table.enter("say back again").press(CTRL_D).finish() == 0
    assert f"--resume {listing['id']}" in table.screen

    with Server(db) as server:
        token = call(server, "POST", f"/api/tables/{listing['id']}/recover", token=server.host_key).expect(200)["token"]
        gm = Seat(server, listing["id"], token)
        assert [skill["name"] for skill in gm.view()["characters"][0]["skills"]] == ["Do Anything", "[b]Boots"]
        table = terminal("play").shows("Resume [red]Cellar").shows("Which one?").press("3", ENTER).ends(">")
        gm.do("say from the web")
        assert "GM: back again" in texts(gm.view())
        table.shows("GM: from the web")


def test_help_refusals_history_and_ctrl_c(terminal):
    table = terminal("play", "--game", "shoes").ends(">")
    table.enter("help").shows("defend").enter("help oppose").shows("oppose CHARACTER with OPPOSITION")
    table.enter("jion Elf").shows("did you mean “join”")
    table.press(UP).ends("> jion Elf").press(CTRL_C).ends(">")
    assert table.press(CTRL_C).finish() == 0


def seated(terminal):
    table = terminal("play", "--game", "d6ringer", "--seed", "2").ends(">")
    return table.enter(*(f"arrive {name} [6 6 6 6]" for name in ("Doc", "Bart", "Cy")), "Doc: surprise")


def behind_the_screen(table, shared, private=""):
    table.press(shared, ENTER).shows("Press Enter when ready").press(ENTER).shows("Behind the screen")
    return table.shows(f"> {shared}").press(private, ENTER)


def go_back(table):
    return table.ends(">").press(ENTER).ends("\n>")


def test_a_cheat_and_an_honest_deal_look_alike(terminal):
    screens = []
    for shared, private in (("Doc: deal", ""), ("Doc: deal", "cheating"), ("Doc: deal cheating", "")):
        table = seated(terminal).enter("poker Doc, Bart")
        behind_the_screen(table, shared, private).shows("Doc's hand is")
        assert ("Nobody saw" in table.screen) == ("cheating" in shared + private)
        go_back(table).shows("Doc (2 money, dealt)").press(UP).shows("(the rest is hidden)")
        assert "hand is" not in table.shared and "cheating" not in table.shared.replace("[cheating", "")
        screens.append(table.screen)
    assert screens[0] == screens[1] == screens[2]
    table.press(CTRL_C, "private doc", ENTER).shows("Press Enter when ready").press(ENTER).shows("holds [")


def test_targets_notes_secret_rolls_and_slips_stay_off_the_shared_screen(terminal):
    table = seated(terminal).enter("duel Doc, Bart, Cy", "force Doc", "force Bart", "force Cy")
    behind_the_screen(table, "Doc: target", "").shows("does not say which").ends(">")
    table.enter("Bart: target Cy").shows("not your character").enter("target Cy").shows("secretly aims at Cy")
    go_back(table).shows("Doc has picked a target")
    go_back(behind_the_screen(table, "jot the butler").shows("Private note: the butler"))
    go_back(behind_the_screen(table, "roll secretly 7d13").shows("secretly rolls"))
    table.press("Brat: target Xyzzy", ENTER).shows("did you mean “Bart”")
    table.press("Bart: targte Xyzzy", ENTER).shows("did you mean “target”")
    table.press("Bart target Xyzzy", ENTER).shows("Put a colon").enter("log")
    assert [word for word in ("aims at", "target Cy", "butler", "7d13", "Xyzzy") if word in table.shared] == []


def test_one_seat_plays_only_itself(terminal):
    table = seated(terminal).enter("poker Doc, Bart")
    go_back(behind_the_screen(table, "Doc: deal").shows("Doc's hand is")).press(CTRL_D).finish()
    bart = terminal("play", "--resume", "--as", "bart").shows("Waiting for Doc").ends("Bart>")
    bart.enter("deal").shows("Bart's hand is").enter("Doc: pass").shows("not your character")
    bart.enter("end").shows("Only the GM")
    assert "Doc's hand" not in bart.output


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--resume"], "no table to resume"),
        (["--game", "chess"], "chess"),
        (["--resume", "--game", "shoes"], "new table"),
        (["--json"], "for a script"),
    ],
)
def test_a_table_that_cannot_start_says_why(terminal, flags, cause):
    table = terminal("play", *flags)
    assert table.finish() == 1
    assert cause in table.screen


def test_no_color_is_obeyed(terminal):
    colour = re.compile(r"\x1b\[(?:\d+;)*(?:3[0-8]|9[0-7])[;m]")
    for env in ({}, {"NO_COLOR": "1"}):
        table = terminal("play", "--game", "shoes", **env).ends(">").enter("join Elf", "Elf: roll Do Anything")
        assert bool(colour.search(table.output)) == (not env)


def test_a_title_or_a_pasted_name_cannot_drive_the_terminal(terminal):
    table = terminal("play", "--game", "shoes", "--title", "A\x1b]0;x\x07").ends(">")
    table.press("\x1b[200~join B\x1b]0;x\x07\nsheet\x1b[201~", ENTER).shows("B]0;x · 0 XP")
    assert "\x1b]" not in table.output


def test_the_oracle_is_completed_explained_and_asked_in_the_open(terminal):
    table = terminal("play", "--game", "shoes").ends(">").enter("help oracle").shows("[likely or unlikely] QUESTION")
    table.press("ora", TAB).ends("oracle").press("unl", TAB).ends("unlikely")
    table.press("Is he secretly a spy? [6 3]", ENTER).shows("No, but…")
    table.enter("prompt [2 3]").shows("The lights go out.").enter("journal It rained.").shows("writes in the journal")
