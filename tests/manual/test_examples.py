"""The manual's examples work. Those for the library, packs, odds and nginx run with their subjects' tests."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest
from typer.main import get_command

from sixes import Table
from sixes.cli.commands import app
from sixes.formats.sheets import read_sheets
from sixes.text.messages import ENGLISH
from tests.manual.pages import PAGES, ROOT, blocks, commands, prose
from tests.support.api import Seat, call
from tests.support.server import Server

DOCS = ROOT / "docs"
SHOWN = [
    each for page in PAGES for block in blocks(page, "console") for each in block.split("$ ") if each[:6] == "sixes "
]


@pytest.fixture
def run(tmp_path):
    def run(command):
        words, _, file = command.partition(" > ")
        env = os.environ | {"SIXES_DB": str(tmp_path / "sixes.db"), "PYTHONUTF8": "1"}
        line = [sys.executable, "-m", *shlex.split(words)]
        done = subprocess.run(line, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8", timeout=60)
        assert done.returncode == 0, f"{command}: {done.stderr}"
        if file:
            (tmp_path / file).write_text(done.stdout, "utf-8")
        return done.stdout

    return run


def test_every_command_that_is_shown_exists_with_its_flags():
    sixes = get_command(app)
    shown = [command for page in PAGES for command in commands(page)]
    assert "sixes backup games.db" in shown
    for command in shown:
        first, *rest = shlex.split(command)[1:]
        known = [sixes, sixes.commands["serve"]] if first.startswith("-") else [sixes.commands[first]]
        flags = {flag for each in known for param in each.params for flag in (*param.opts, *param.secondary_opts)}
        assert {word for word in (first, *rest) if word.startswith("--")} <= flags | {"--help"}, command


def test_every_command_is_shown():
    shown = " ".join(command for page in PAGES for command in commands(page))
    assert [name for name in get_command(app).commands if f"sixes {name}" not in shown] == []


@pytest.mark.parametrize("example", SHOWN, ids=lambda example: example.partition("\n")[0])
def test_a_command_prints_what_is_shown(run, example):
    command, _, printed = example.partition("\n")
    assert run(command) == printed


def test_the_commands_for_files_run(run, tmp_path):
    (tmp_path / "party.txt").write_text(blocks(DOCS / "sheets.md", "text")[0], "utf-8")
    (tmp_path / "post.txt").write_text(blocks(DOCS / "packs.md", "text")[0], "utf-8")
    with Server(tmp_path / "sixes.db") as server:
        table = call(server, "POST", "/api/tables", {"game": "shoes"}, token=server.host_key).expect(201)
        Seat(server, table["id"], table["token"]).do("join Mab")

    for name in ("sheets", "packs", "evenings", "backups"):
        for command in commands(DOCS / f"{name}.md"):
            if not command.startswith(("sixes play", "sixes repair")):
                run(command.replace(" ID ", f" {table['id']} ").replace("FILE", "post.txt"))

    assert len(json.loads(run("sixes tables --json"))["tables"]) == 2
    assert all("Mab" in (tmp_path / name).read_text("utf-8") for name in ("heist.html", "mab.md"))
    assert Table(str(tmp_path / "post.toml")).view()["game"] == "sky-post"


def test_the_typed_sheets_are_understood():
    mab, doc, zoe = (read_sheets(text.encode(), ENGLISH)[0].view() for text in blocks(DOCS / "sheets.md", "text"))
    assert (zoe["xp"], [skill["name"] for skill in zoe["skills"]]) == (2, ["Do Anything", "Grimper"])
    parents = {skill["name"]: skill["parent"] for skill in mab["skills"]}
    assert (mab["name"], mab["xp"], mab["gear"], parents["Rowing Uphill"]) == ("Mab", 2, ["oar", "lantern"], "Rowing")
    assert (doc["class"], doc["health"], doc["stats"]["lucky"]) == ("Gambler", 2, 6)


def test_the_terminals_lines_play():
    [script] = blocks(DOCS / "terminal.md", "text")
    assert "against easy" in Table("shoes").play(script)[-1]


def test_the_buttons_that_a_gm_is_told_to_press_exist():
    files = [file for kind in ("*.py", "*.js") for file in (ROOT / "src" / "sixes").rglob(kind)]
    source = "".join(file.read_text("utf-8") for file in files)
    labels = re.findall(r"\*\*(.+?)\*\*", prose(DOCS / "at-the-table.md").replace("\n", " "))
    assert "Undo" in labels
    assert [label for label in labels if f'"{label}"' not in source] == []
