"""`sixes random-tables FILE`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sixes.cli.commands.flags import Lang
from sixes.cli.language import say
from sixes.text.messages import pgettext


def random_tables(
    file: Annotated[str, typer.Argument(help="A list, a table or Foundry's JSON; - for input.", show_default=False)],
    name: Annotated[str, typer.Option(help="What to call it, in place of its title.", show_default=False)] = "",
    apart: Annotated[bool, typer.Option("--apart", help="Make each column of results a table.")] = False,
    toml: Annotated[bool, typer.Option("--toml", help="Print the tables as part of a pack.")] = False,
    _lang: Lang = "en",
) -> None:
    """Read random tables, and show their dice, their rows and any guesses.

    Example: sixes random-tables weather.csv
    """
    import tomli_w

    from sixes.engine.verbs.random_tables.understood import described
    from sixes.formats.packs.tables import written
    from sixes.formats.random_tables import read_table_file
    from sixes.formats.text import read_file
    from sixes.text.names import tidy

    untitled = say(pgettext("a random table with no title", "Table")) if file == "-" else tidy(Path(file).stem)
    for at, read in enumerate(read_table_file(read_file(file), tidy(name), untitled, apart)):
        if toml:  # which is UTF-8, whatever the terminal is
            sys.stdout.buffer.write(f"[[tables]]\n{tomli_w.dumps(written(read.table))}\n".encode())
        else:
            print("\n" * bool(at) + "\n".join(map(say, described(read.table))))
        for remark in read.remarks:
            print("*", say(remark), file=sys.stderr if toml else sys.stdout)
