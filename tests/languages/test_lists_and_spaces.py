"""Where a reader's language is easily lost: in what is stored for the list of tables, and in tidying a sentence."""

from sixes.formats.markdown import escape
from sixes.formats.sheets import read_sheets
from sixes.table.completion import Hints
from sixes.text.languages import language_named
from tests.support.api import Table, call, files
from tests.support.games import Game
from tests.support.pseudo import CODE, disguised
from tests.support.server import Server

FRENCH = language_named("fr")


def test_the_lists_translate_built_in_names_and_leave_peoples_own(pseudo, tmp_path):
    with Server(tmp_path / "sixes.db") as server:

        def ask(path, method="GET", body=None):
            return call(server, method, f"/api{path}", body, server.host_key).expect(200)

        def names(table):
            return table["title"], table["game_name"]

        english, other = "One Cheese, Large", disguised("One Cheese, Large")
        [card] = (each for each in ask("/shelf")["adventures"] if each["name"] == english)
        untitled, titled = Table(server, card["id"]), Table(server, card["id"], title="Ours")
        alike = files(server, "/packs", server.host_key, f'name = "{english}"\nsetting = "shoes"').json()["id"]
        assert {each["id"]: names(each) for each in ask(f"/tables?lang={CODE}")["tables"]} == {
            untitled.id: (other, other),
            titled.id: ("Ours", other),
            alike: (english, english),
        }
        assert names(ask(f"/tables/{untitled.id}/summary")) == (english, english)
        kept = {"seats": [{"table": untitled.id, "token": untitled.gm.token}]}
        assert names(ask(f"/my-tables?lang={CODE}", "POST", kept)["seats"][0]["table"]) == (other, other)
        call(server, "DELETE", f"/api/tables/{untitled.id}", token=server.host_key).expect(204)
        assert [*map(names, ask(f"/bin?lang={CODE}")["tables"])] == [(other, other)]


def test_markdown_keeps_no_break_spaces_but_not_as_an_indent():
    assert escape("\xa0«\xa0Qui\u202f?\xa0» \t dit-elle\n") == "«\xa0Qui\u202f?\xa0» dit-elle"


def test_a_hint_keeps_its_no_break_spaces():
    [roll] = (hint for hint in Hints(Game("join Ana").known(), {}, FRENCH).following("rol") if hint.text == "roll")
    assert "\xa0:" in roll.about


def test_a_note_that_we_add_to_a_sheet_keeps_its_no_break_space():
    [found] = read_sheets(b"Name: Zoe\nSkills: Do Anything 1\nGear: " + b"corde " * 40, FRENCH)
    assert found.sheet.notes[0].startswith("Équipement\xa0: corde")
