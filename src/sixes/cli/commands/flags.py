"""Flags that several commands share."""

from typing import Annotated
from unicodedata import category

import typer

from sixes.errors import Refused
from sixes.text.messages import _


def _printable_path(path: str | None) -> str | None:
    """Messages repeat the database's name."""
    if path and any(category(letter) == "Cc" for letter in path):
        raise Refused(_("The database's name cannot hold control characters."))
    return path


Database = Annotated[
    str | None,
    typer.Option(envvar="SIXES_DB", help="The database.", show_default="your data folder", callback=_printable_path),
]
