"""Time and memory to read sheets, at a usual size and beyond: `python -m benchmarks.reading`."""

import timeit
import tracemalloc
from contextlib import suppress

from sixes import limits
from sixes.errors import Refused
from sixes.formats.sheets import read_sheets
from sixes.text.messages import ENGLISH

RUNS = (
    "a",
    " ",
    "\n",
    "(",
    "“",
    "*",
    "_",
    "1",
    "a:",
    "a,",
    "[b",
    "[*]",
    "- ",
    "Oz 2 ",
    '"a" ',
    "Oz 2\n",
    "-\n",
    "2 XP\n",
)


def party(characters: int) -> bytes:
    skills = "".join(f"- Rowing {letter}way 2\n  - Rowing {letter}way Uphill (3)\n" for letter in "ABCDEFGHIJ")
    return "\n".join(f"Name: Rower {n}\nXP: 2\nAge: 30\nDo Anything 1\n{skills}" for n in range(characters)).encode()


def attempt(data: bytes) -> None:
    with suppress(Refused):
        read_sheets(data, ENGLISH)


def main() -> None:
    for characters in (5, 50, 200):
        data = party(characters)
        seconds = min(timeit.repeat(lambda data=data: read_sheets(data, ENGLISH), number=1, repeat=5))
        tracemalloc.start()
        read_sheets(data, ENGLISH)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"{characters} characters, {len(data):,} bytes: {seconds * 1000:.0f} ms, {peak // 1024:,} KiB at most")
    for run in RUNS:
        data = run.encode() * (limits.FILE // len(run.encode()))
        print(f"1 MiB of {run!r}: {timeit.timeit(lambda data=data: attempt(data), number=1):.2f} s", flush=True)


if __name__ == "__main__":
    main()
