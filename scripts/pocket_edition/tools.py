"""Where the sources are, and running other programs."""

import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SOURCE = ROOT / "src" / "sixes"
NODE_MODULES = ROOT / "node_modules"


class Failed(Exception):
    """With a sentence for whoever is building."""


def run(doing: str, program: str, *arguments: str | Path) -> None:
    if not (path := shutil.which(program)):
        raise Failed(f"{doing} takes {program}, which is not installed.")
    done = subprocess.run([path, *arguments], cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode:
        raise Failed(f"{doing} failed. {Path(program).name} said:\n{(done.stdout + done.stderr).strip()[-3000:]}")
