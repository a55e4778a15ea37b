"""The `sixes` command."""

import io
import sys

from sixes.errors import Refused

_OWN_FLAGS = ("--help", "--install-completion", "--show-completion")


def _with_command(words: list[str]) -> list[str]:
    """No command means `serve`, with or without flags."""
    named = words and (words[0] in _OWN_FLAGS or not words[0].startswith("-"))
    return words if named else ["serve", *words]


def main() -> None:
    from typer import TyperException

    from sixes.cli.commands import app

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names may hold letters that this terminal lacks
    try:
        sys.exit(app(_with_command(sys.argv[1:]), prog_name="sixes", standalone_mode=False))
    except Refused as refusal:
        sys.exit(str(refusal))
    except TyperException as misuse:  # left to itself, Typer would print the usage and a box
        print(misuse.format_message(), file=sys.stderr)
        sys.exit(2)
