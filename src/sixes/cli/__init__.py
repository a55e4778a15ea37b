"""The `sixes` command."""

import sys

from sixes.errors import Refused


def main() -> None:
    from sixes.cli.commands import app

    try:
        app(sys.argv[1:] or ["serve"], prog_name="sixes")
    except Refused as refusal:
        sys.exit(str(refusal))
