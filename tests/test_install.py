"""Sixes as people get it: installed outside the checkout, with nothing but what the package carries."""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from sixes.web.page import lean, with_languages
from tests.support.programs import ROOT, need
from tests.support.server import Server

STATIC = ROOT / "src" / "sixes" / "web" / "static"
SCRIPT = """\
join Ferret
Ferret: roll Do Anything vs easy to kick the door [6 1]
Ferret: learn Boots of Kicking
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv_works():
    return shutil.which("uv") and subprocess.run(["uv", "--version"], capture_output=True).returncode == 0


def from_wheel(source, folder, python):
    if uv_works():
        run("uv", "build", "--python", python, "--out-dir", folder, source)
    else:
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, source)
    [wheel] = folder.glob("*.whl")
    return wheel


def from_git(source, folder, python):
    git = need("git", install="sudo apt install git")
    settings = ["-c", "user.name=Sixes", "-c", "user.email=sixes@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Take a snapshot"]):
        run(git, *settings, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


def snapshot(source):
    """A copy of the project as it stands, committed or not."""
    shutil.copytree(ROOT / "src", source / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module", params=[from_wheel, from_git], ids=["wheel", "git"])
def sixes(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(sys.executable, "-m", "venv", *(["--without-pip"] if uv_works() else []), programs.parent)
    python = shutil.which("python", path=programs)
    install = ["uv", "pip", "install", "--python", python] if uv_works() else [python, "-m", "pip", "install"]
    package = request.param(snapshot(folder / "source"), folder, python)
    run(*install, "--constraint", "run.txt", package, cwd=ROOT / "requirements")
    (folder / "source").rename(folder / "gone")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("PYTHONPATH", raising=False)
        assert Path(run(python, "-c", "import sixes; print(sixes.__file__)").strip()).is_relative_to(programs.parent)
        yield shutil.which("sixes", path=programs)


def test_it_serves_the_whole_page(sixes, tmp_path):
    files = [path for path in STATIC.rglob("*") if path.is_file() and not path.name.startswith(".")]
    assert {".html", ".css", ".js"} <= {path.suffix for path in files}
    with Server(tmp_path / "sixes.db", program=[sixes]) as server, httpx.Client(trust_env=False) as client:
        for path in files:
            name = path.relative_to(STATIC).as_posix()
            answer = client.get(server.url + ("/" if name == "index.html" else f"/static/{name}"))
            assert answer.status_code == 200, name
            if name == "index.html" or path.suffix == ".js":
                assert answer.text == (lean if path.suffix == ".js" else with_languages)(path.read_text("utf-8")), name
            else:
                assert answer.content == path.read_bytes(), name


def test_adventures_art_and_catalogues_came_along(sixes):
    [installed] = Path(sixes).parents[1].glob("**/site-packages/sixes")
    package = STATIC.parents[1]
    data = [path for kind in ("toml", "svg", "po") for path in package.rglob(f"*.{kind}")]
    assert {"adventures", "art", "es", "fr"} <= {path.parent.name for path in data}
    assert [path for path in data if (installed / path.relative_to(package)).read_bytes() != path.read_bytes()] == []
    play = (sixes, "play", "-", "--json", "--game", "one-cheese-large", "--lang")
    scenes = {json.loads(run(*play, code, input=""))["handouts"][0]["text"] for code in ("en", "es", "fr")}
    assert len(scenes) == 3


def test_it_plays_a_script(sixes):
    [ferret] = json.loads(run(sixes, "play", "-", "--json", input=SCRIPT))["characters"]
    assert [(skill["name"], skill["level"]) for skill in ferret["skills"]] == [
        ("Do Anything", 1),
        ("Boots of Kicking", 2),
    ]


def test_the_lowest_versions_that_are_tested_are_those_that_are_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    pinned = [line for line in (ROOT / "requirements/lowest.txt").read_text("utf-8").splitlines() if line[0] != "#"]

    def versions(lines, operator):
        return {
            (canonicalize_name(needed.name), Version(bound.version))
            for needed in map(Requirement, lines)
            for bound in needed.specifier
            if bound.operator == operator
        }

    floors = versions([*project["dependencies"], *extras], ">=")
    assert len(floors) == len(project["dependencies"]) + len(extras)
    assert floors <= versions(pinned, "=="), "Run scripts/pin, and raise any bound that it could not meet."
