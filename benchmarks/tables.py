"""Many live tables, beside boardgame.io, on loopback: `python -m benchmarks.tables [ROUNDS]`. It needs Node."""

import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LOAD = Path(__file__).parent / "load"
# Tables, rolls, and rolls a second; 0 is as fast as the server goes.
RUNS = {"few": (100, 15_000, 0), "many": (500, 15_000, 0), "paced": (100, 3_000, 200)}
ROWS = (
    ("Rolls a second, 100 tables", "few", "rate"),
    ("Rolls a second, 500 tables", "many", "rate"),
    ("Median delay at 200 rolls a second, ms", "paced", "p50"),
    ("p99 delay at 200 rolls a second, ms", "paced", "p99"),
    ("Resident memory after the 500 tables, MiB", "many", "megabytes"),
)


@contextmanager
def server(kind: str) -> Iterator[tuple[int, int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Beside this file, since a temporary folder may be in memory, where a sync is free.
    with tempfile.TemporaryDirectory(dir=LOAD) as folder:
        ours = [sys.executable, "-m", "sixes", "--host", "127.0.0.1", "--port", str(port), "--db", f"{folder}/load.db"]
        ours += ["--open", "--no-browser", "--rate-limit", "0", "--log-level", "warning"]
        theirs = ["env", "NODE_ENV=production", "node", str(LOAD / "peer.cjs"), str(port)]
        with subprocess.Popen(ours if kind == "sixes" else theirs, stdout=subprocess.DEVNULL) as process:
            try:
                _wait_for(port)
                yield port, process.pid
            finally:
                process.terminate()


def _wait_for(port: int) -> None:
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    sys.exit("The server did not start.")


def measure(kind: str, run: tuple[int, int, int]) -> dict[str, float]:
    with server(kind) as (port, pid):
        return json.loads(subprocess.check_output(["node", LOAD / "load.js", kind, *map(str, (port, pid, *run))]))


def main() -> None:
    if not (LOAD / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-audit", "--no-fund", "--no-package-lock"], cwd=LOAD, check=True)
    found: dict[tuple[str, str], list[dict[str, float]]] = {}
    for _ in range(int(sys.argv[1]) if sys.argv[1:] else 1):
        for name, run in RUNS.items():
            for kind in ("sixes", "peer"):
                found.setdefault((name, kind), []).append(measure(kind, run))
    print("| Measure | Sixes | boardgame.io | Ratio |\n|---|---|---|---|")
    for label, name, figure in ROWS:
        ours, theirs = (statistics.median(run[figure] for run in found[name, kind]) for kind in ("sixes", "peer"))
        digits = 1 if figure.startswith("p") else 0
        print(f"| {label} | {ours:,.{digits}f} | {theirs:,.{digits}f} | {ours / theirs:.2f} |")


if __name__ == "__main__":
    main()
