"""The commands and their flags. Each imports what it needs only when it runs."""

import sys
from typing import Annotated

import typer

from sixes.cli.commands import backup, files
from sixes.cli.commands.discord import discord
from sixes.cli.commands.flags import Database, Lang
from sixes.cli.commands.odds import odds
from sixes.cli.commands.pack import pack
from sixes.cli.commands.random_tables import random_tables
from sixes.cli.commands.roll import roll
from sixes.cli.commands.serve import serve
from sixes.cli.commands.sheet import sheet
from sixes.errors import Refused
from sixes.text.messages import _

app = typer.Typer(pretty_exceptions_enable=False)


@app.callback()
def sixes(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """A live table for Roll for Shoes and minimal d6ringer.

    Example: sixes, to host a game for phones; or sixes play, for this terminal
    """


app.command()(serve)
app.command()(discord)


@app.command()
def play(
    file: Annotated[
        str | None,
        typer.Argument(help="A script of table lines, or - for standard input. With --resume, a table's ID."),
    ] = None,
    game: Annotated[
        str | None, typer.Option(help="Start shoes, d6ringer, a built-in adventure or a pack's file.")
    ] = None,
    title: Annotated[str, typer.Option(help="What to call a new table.", show_default=False)] = "",
    resume: Annotated[bool, typer.Option("--resume", help="Carry on at the latest table, or at that ID.")] = False,
    seen_by: Annotated[str | None, typer.Option("--as", help="Be this character's player, and nobody else.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print only a script's final view.")] = False,
    seed: Annotated[str | None, typer.Option(help="Get the same dice every time.")] = None,
    db: Database = None,
    _lang: Lang = "en",
) -> None:
    """Play in this terminal, or run a script of table lines and print the story.

    Example: sixes play --game shoes, or sixes play story.txt --seed 7
    """
    from sixes.dice.sources import SeededDice, SystemDice

    dice = SystemDice() if seed is None else SeededDice(seed)
    if resume or (file is None and sys.stdin.isatty()):
        if json:
            raise Refused(_("--json is for a script; name its file, or pipe it in."))
        from sixes.cli.terminal.interactive import Wanted, play_here

        play_here(Wanted(game, title, resume, file, seen_by, db), dice)
    else:
        from sixes.cli.commands.script import run_script

        run_script(file or "-", json, seen_by, game or "shoes", dice)


@app.command()
def tables(
    json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False, db: Database = None, _lang: Lang = "en"
) -> None:
    """List the saved tables, latest first.

    Example: sixes tables --json
    """
    from sixes.cli.commands.tables import list_tables

    list_tables(db, json)


@app.command("bin")
def bin_(
    restore: Annotated[str | None, typer.Option(metavar="ID", help="Take that table back.")] = None,
    empty: Annotated[bool, typer.Option("--empty", help="Delete all that is in the bin, for good.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Empty it without being asked first.")] = False,
    json: Annotated[bool, typer.Option("--json", help="List it as JSON.")] = False,
    db: Database = None,
    _lang: Lang = "en",
) -> None:
    """List the deleted tables, take one back, or empty the bin.

    Example: sixes bin --restore k3vq8zt2ma
    """
    from sixes.cli.commands.tables import empty_bin, list_bin, take_back

    if (restore is not None) + empty + json > 1:
        raise Refused(_("Give only one of --restore, --empty and --json."))
    if restore is not None:
        take_back(db, restore)
    elif empty:
        empty_bin(db, yes)
    else:
        list_bin(db, json)


app.command()(roll)
app.command()(pack)
app.command()(random_tables)
app.command(context_settings={"ignore_unknown_options": True})(odds)  # a question may start with a minus
app.command()(files.chronicle)
app.command()(files.adventure)
app.command()(files.export)
app.command("import")(files.import_)
app.command()(sheet)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(files.repair)
