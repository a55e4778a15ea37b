"""`sixes pack`."""

import sys
from typing import Annotated

import typer

from sixes.cli.language import LANGUAGE
from sixes.errors import Refused
from sixes.text.messages import joined


def pack(
    file: Annotated[str, typer.Argument(help="A TOML pack or a plain minimald6 setting; - for standard input.")],
    toml: Annotated[bool, typer.Option("--toml", help="Print the pack as TOML.")] = False,
) -> None:
    """Check a setting, and list each mistake with its place.

    Example: sixes pack pirates.txt --toml
    """
    from sixes.engine.files.pack_parts import Mistakes
    from sixes.formats.packs.reading import read_pack
    from sixes.formats.text import read_file
    from sixes.text.names import printable

    try:
        read = read_pack(read_file(file))
    except Mistakes as found:
        raise Refused(joined(found.mistakes, "\n")) from None
    if toml:
        sys.stdout.buffer.write(printable(read.toml).encode())  # TOML is UTF-8, whatever the terminal is
    else:
        print(LANGUAGE.say(read.summary))
    for remark in read.remarks:
        print(LANGUAGE.say(remark), file=sys.stderr if toml else sys.stdout)
