"""`sixes pack`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sixes.cli.commands.flags import Lang
from sixes.cli.language import say
from sixes.errors import Refused
from sixes.text.messages import joined


def pack(
    file: Annotated[str, typer.Argument(help="A pack, its zip, a plain setting or a built-in adventure; - for input.")],
    toml: Annotated[bool, typer.Option("--toml", help="Print the pack as TOML.")] = False,
    _lang: Lang = "en",
) -> None:
    """Show what a setting or an adventure holds, or list each mistake with its place.

    Example: sixes pack pirates.txt --toml
    """
    from sixes.engine.files.pack_parts import Mistakes
    from sixes.formats.packs.shelf import built_in_adventures, read_pack_file
    from sixes.text.names import printable

    try:
        read = (not Path(file).is_file() and built_in_adventures().get(file)) or read_pack_file(Path(file))
    except Mistakes as found:
        raise Refused(joined(found.mistakes, "\n")) from None
    if toml:
        sys.stdout.buffer.write(printable(read.toml).encode())  # TOML is UTF-8, whatever the terminal is
    else:
        print(say(read.summary))
    # Beside the TOML goes only what it does not say itself.
    parts = [part for part in read.preview if not toml or part.guesses or part.place == ()]
    for line in (*read.remarks, *(line for part in parts for line in part.lines())):
        print(say(line), file=sys.stderr if toml else sys.stdout)
