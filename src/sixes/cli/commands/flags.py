"""Flags that several commands share."""

from functools import partial
from typing import Annotated
from unicodedata import category

import typer

from sixes.cli.language import speak
from sixes.errors import Refused
from sixes.text.messages import _


def _printable_path(path: str | None) -> str | None:
    """Messages repeat the database's name."""
    if path and any(category(letter) == "Cc" for letter in path):
        raise Refused(_("The database's name cannot hold control characters."))
    return path


def _choose_language(code: str) -> None:
    if code != "en":  # which needs no catalogue, and leaves the double-clicked program its own choice
        from sixes.text.languages import language_named

        speak(language_named(code))


# It acts as it is read, and first, so that another flag's refusal is in that language too.
_lang = partial(
    typer.Option, "--lang", metavar="CODE", help="Print in en, es or fr.", callback=_choose_language, is_eager=True
)
Lang = Annotated[str, _lang()]
ServerLang = Annotated[str, _lang(envvar="SIXES_LANG")]
Database = Annotated[
    str | None,
    typer.Option(envvar="SIXES_DB", help="The database.", show_default="your data folder", callback=_printable_path),
]
