"""What a release stored must open in every later one. Add samples for a new format, and never edit these."""

import asyncio
import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from sixes.engine.files.sheets.format import StoredSheet
from sixes.formats import table_file
from sixes.formats.packs import building
from sixes.host.bin import take_back
from sixes.host.export_import import import_table
from sixes.host.host import Host
from sixes.store import open_store, postgres_schema, sqlite_schema
from sixes.store.sqlite_copies import back_up
from sixes.table import commit
from sixes.table.view import plain_view
from sixes.text.messages import ENGLISH
from tests.released import shapes

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected-1.json").read_text("utf-8"))


def with_host(database, work):
    async def run():
        store = await open_store(str(database))
        try:
            return await work(Host(store))
        finally:
            await store.close()

    return asyncio.run(run())


def assert_whole(live, expected, seat="gm"):
    known = live.known(seat)
    assert [line.kind for line in known.log.lines(ENGLISH)] == expected["kinds"].split()
    for now, then in zip(plain_view(known, ENGLISH)["characters"], expected["characters"], strict=True):
        assert {field: now[field] for field in then} == then


@pytest.mark.parametrize("game", ["shoes", "d6ringer"])
def test_a_version_1_database_opens_and_its_links_still_work(game, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "database-1.sql").read_text("utf-8"))
    expected = EXPECTED[game]

    async def work(host):
        live = await host.open(expected["id"])
        assert_whole(live, expected)
        return await live.send_line(expected["gm_token"], "today", "say we are back")

    assert with_host(tmp_path / "old.db", work).line(0, ENGLISH).text == "GM: we are back"


@pytest.mark.parametrize("game", ["shoes", "d6ringer"])
def test_a_version_1_table_file_opens(game, tmp_path):
    data = (HERE / f"{game}-1.sixes").read_bytes()
    live, _ = with_host(tmp_path / "new.db", lambda host: import_table(host, data))
    assert_whole(live, EXPECTED[game])


@pytest.mark.parametrize("sample", sorted(path.stem for path in HERE.glob("*.sixes")))
def test_an_old_story_reads_as_it_did(sample, tmp_path):
    data, story = (HERE / f"{sample}.sixes").read_bytes(), (HERE / f"{sample}.txt").read_text("utf-8").splitlines()
    live, _ = with_host(tmp_path / "new.db", lambda host: import_table(host, data))
    assert [line.text for line in live.known("gm").log[: len(story)].lines(ENGLISH)] == story


def test_the_tables_of_a_version_1_database_are_summarised(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "database-1.sql").read_text("utf-8"))
    listed = {table.game: table for table in with_host(tmp_path / "old.db", Host.tables)}
    assert listed.keys() == EXPECTED.keys()
    for game, table in listed.items():
        assert (table.id, table.state, table.evenings) == (EXPECTED[game]["id"], "ready", 1)
        assert table.rolls > 0 and table.at > 0
        assert table.characters and set(table.characters) <= {each["name"] for each in EXPECTED[game]["characters"]}


def test_version_3_keeps_a_renamed_table_in_its_bin(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "database-3.sql").read_text("utf-8"))

    async def work(host):
        [table] = await host.binned()
        assert (table.title, table.characters, table.rolls) == ("The Cellar", ("Ann",), 1)
        await take_back(host.store, table.id)
        return (await host.open(table.id)).known("gm").title

    assert with_host(tmp_path / "old.db", work) == "The Cellar"


def test_version_4_keeps_a_repaired_table_and_clears_away_half_an_import(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "database-4.sql").read_text("utf-8"))

    async def work(host):
        [table], binned = await host.tables(), await host.binned()
        await host.store.keep_house()
        return binned, [line.text for line in (await host.open(table.id)).known("gm").log.lines(ENGLISH)]

    assert with_host(tmp_path / "old.db", work) == ([], (HERE / "repaired-2.txt").read_text("utf-8").splitlines())
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        assert old.execute("SELECT title FROM tables").fetchall() == [("The Mended Table",)]


@pytest.mark.parametrize(
    ("sample", "latest"),
    [
        ("released/database-{}.sql", len(sqlite_schema.MIGRATIONS)),
        ("released/postgres-{}.sql", len(postgres_schema.MIGRATIONS)),
        ("packs/samples/format-{}.toml", building.FORMAT),
        ("sheets/version-{}.json", StoredSheet().version),
    ],
)
def test_every_version_has_a_sample(sample, latest):
    assert {*HERE.parent.glob(sample.format("*"))} == {HERE.parent / sample.format(n + 1) for n in range(latest)}


def test_every_version_of_a_table_file_and_of_a_commit_has_a_sample():
    files = [[*map(json.loads, path.read_bytes().splitlines())] for path in HERE.glob("*.sixes")]
    assert {heading["format"] for heading, *_lines in files} == {*range(1, table_file.FORMAT + 1)}
    assert {line["format"] for file in files for line in file if "commit" in line} == {*range(1, commit.FORMAT + 1)}


def test_no_stored_event_has_lost_or_changed_a_field():
    released, now = json.loads(shapes.FILE.read_text("utf-8")), shapes.shapes()
    assert [(tag, part) for tag, parts in released.items() for part in parts if part not in now.get(tag, ())] == []
    assert now == released, "Give each new field a default, then record it with `python -m tests.released.shapes`."


def test_version_2_keeps_its_pictures_in_a_database_its_backup_and_a_table_file(tmp_path):
    expected = json.loads((HERE / "expected-2.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((HERE / "database-2.sql").read_text("utf-8"))
    back_up(tmp_path / "old.db", tmp_path / "backup.db")

    async def work(host):
        imported, _ = await import_table(host, (HERE / "pictures-2.sixes").read_bytes())
        for live in (await host.open(expected["id"]), imported):
            pictures = await live.pictures("gm")
            assert {hashlib.sha256(each.data).hexdigest()[:32]: each.kind for each in pictures} == expected["pictures"]
            assert [each.id for each in await live.pictures("screen")] == [expected["revealed"]]

    for database in ("old.db", "backup.db"):
        with_host(tmp_path / database, work)
