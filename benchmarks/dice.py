"""Odds beside icepool, and rolls beside d20: `python -m benchmarks.dice`, in the test environment."""

import platform
import statistics
import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import d20

import sixes

ROUNDS = 7
# Cold means a new process, with the imports done before the clock starts.
COLD = "import time; {setup}; start = time.perf_counter(); answer = {work}; print(time.perf_counter() - start, answer)"
OURS = "from sixes.odds import versus; win = lambda n, m: versus(f'{n}d6', f'{m}d6').win"
ICEPOOL = "from icepool import d6; win = lambda n, m: (n @ d6 > m @ d6).probability(True)"
ODDS = {
    "30d6 vs 30d6, cold": "win(30, 30)",
    "100d6 vs 100d6, cold": "win(100, 100)",
    "The 10 by 10 grid, cold": "[win(n, m) for n in range(1, 11) for m in range(1, 11)]",
}


def cold(setup: str, work: str) -> tuple[float, str]:
    code = COLD.format(setup=setup, work=work)
    seconds, answer = subprocess.check_output([sys.executable, "-c", code], text=True).split(" ", 1)
    return float(seconds), answer


def cold_odds(work: str) -> tuple[float, float]:
    (ours, answer), (theirs, expected) = cold(OURS, work), cold(ICEPOOL, work)
    if answer != expected:
        sys.exit(f"Sixes and icepool disagree about {work}.")
    return ours, theirs


def each_roll(roll: Callable[[str], object]) -> float:
    roll("3d6")
    return timeit.timeit("roll('3d6').total", number=20_000, globals={"roll": roll}) / 20_000


def whole_process(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def report(work: str, peer: str, measure: Callable[[], tuple[float, float]]) -> None:
    """The two take turns, so that a busy moment slows both."""
    ours, theirs = (statistics.median(times) for times in zip(*(measure() for _ in range(ROUNDS)), strict=True))
    print(f"| {work} | {ours * 1000:.3g} ms | {peer}: {theirs * 1000:.3g} ms | {theirs / ours:.1f} |")


def main() -> None:
    print(f"Python {platform.python_version()}, icepool {version('icepool')}, d20 {version('d20')}\n")
    print("| Work | Sixes | Peer | Times as fast |\n|---|---|---|---|")
    for name, work in ODDS.items():
        report(name, "icepool", lambda work=work: cold_odds(work))
    report('`sixes.roll("3d6")`', "d20", lambda: (each_roll(sixes.roll), each_roll(d20.roll)))
    command = Path(sys.executable).with_name("sixes")
    report(
        "`sixes roll 3d6`, the whole process",
        "`import d20`",
        lambda: (whole_process(command, "roll", "3d6"), whole_process(sys.executable, "-c", "import d20")),
    )


if __name__ == "__main__":
    main()
