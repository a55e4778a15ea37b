"""The commands and their flags. Each imports what it needs only when it runs."""

from typing import Annotated

import typer

from sixes import limits

app = typer.Typer(help="A live table for Roll for Shoes and minimal d6ringer.", pretty_exceptions_enable=False)
Database = Annotated[str | None, typer.Option(envvar="SIXES_DB", help="The database.", show_default="your data folder")]


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "0.0.0.0",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port.", show_default="6336, or the next one free")
    ] = None,
    db: Database = None,
    open: Annotated[bool, typer.Option("--open", help="Let anyone create a table.")] = False,
    rate_limit: Annotated[
        float, typer.Option(min=0, help="Commands a second for one seat; 0 for no limit.")
    ] = limits.RATE,
    browser: Annotated[bool, typer.Option(help="Open the host link in a browser.")] = True,
) -> None:
    """Run the web table. This is what `sixes` alone does."""
    from sixes.web import server

    server.serve(server.Settings(host, port, db, open, rate_limit, browser))


@app.command()
def play(
    file: Annotated[str, typer.Argument(help="A script of table lines, or - for standard input.")] = "-",
    json: Annotated[bool, typer.Option("--json", help="Print only the final view.")] = False,
    seen_by: Annotated[str | None, typer.Option("--as", help="Show what this character's player sees.")] = None,
) -> None:
    """Run a script of table lines, and print the story."""
    from sixes.cli.script import run_script

    run_script(file, json, seen_by)
