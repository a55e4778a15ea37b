"""`sixes sheet FILE`."""

from typing import Annotated

import typer

from sixes.cli.commands.flags import Lang
from sixes.cli.language import say, spoken
from sixes.errors import Refused
from sixes.text.messages import _


def sheet(
    file: Annotated[str, typer.Argument(help="Typed sheets or JSON, or - for standard input.", show_default=False)],
    json: Annotated[bool, typer.Option("--json", help="Print what was understood, as JSON.")] = False,
    to: Annotated[str | None, typer.Option(metavar="STYLE", help="Convert to text, markdown, bbcode or json.")] = None,
    _lang: Lang = "en",
) -> None:
    """Read character sheets, and show what was understood.

    Example: sixes sheet party.txt --to markdown
    """
    import sys
    from json import dumps

    from sixes.formats.sheets import read_sheets, write_sheet
    from sixes.formats.text import read_file

    if json and to:
        raise Refused(_("Use --json to see what was understood, or --to to convert, but not both."))
    found = read_sheets(read_file(file), spoken())
    if json:
        print(dumps({"characters": [one.view() for one in found]}))
    elif to is None:
        drawn = ([say(one.format.draw(None, one.sheet)), *one.remarks] for one in found)
        print("\n\n".join(map("\n* ".join, drawn)))
    else:
        written = [write_sheet(one.sheet, to, spoken()) for one in found]
        text = "[\n" + ",\n".join(written) + "]\n" if to == "json" and len(found) > 1 else "\n".join(written)
        # A file is UTF-8, whatever the terminal's encoding.
        sys.stdout.buffer.write(text.encode())
        for remark in (remark for one in found for remark in one.remarks):
            print(remark, file=sys.stderr)
