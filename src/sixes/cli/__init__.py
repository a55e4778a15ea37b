"""The `sixes` command."""

import errno
import io
import os
import sys

from sixes.cli.language import say
from sixes.errors import OUT_OF_MEMORY, Refused
from sixes.text.messages import _

_OWN_FLAGS = ("--help", "--install-completion", "--show-completion")


def _with_command(words: list[str]) -> list[str]:
    """No command means `serve`, with or without flags."""
    named = words and (words[0] in _OWN_FLAGS or not words[0].startswith("-"))
    return words if named else ["serve", *words]


def _run(words: list[str]) -> int:
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"sixes {version('sixes')}")
        return 0
    if words[:1] == ["roll"] and words[1:] and not any(word.startswith("--") for word in words):
        from sixes.cli.quick_roll import rolled

        print(rolled(words[1:]))
        return 0

    from typer import TyperException

    from sixes.cli.commands import app

    try:
        return app(_with_command(words), prog_name="sixes", standalone_mode=False) or 0
    except TyperException as misuse:  # left to itself, Typer would print the usage and a box
        print("".join(filter(str.isprintable, misuse.format_message())), file=sys.stderr)
        return 2


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # names may hold letters that this terminal lacks
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except Refused as refusal:
        sys.exit(say(refusal.message))
    except KeyboardInterrupt:
        status = 130
    except MemoryError:
        sys.exit(say(OUT_OF_MEMORY))
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would complain again at exit
        if error.errno != errno.EPIPE:  # which is only `head` having read enough
            sys.exit(say(_("The output is not whole: {cause}.", cause=str(error.strerror))))
        status = 141
    sys.exit(status)
