"""How the page's files depend on one another, and on the server's Structs. These need no browser."""

import json
import re
from graphlib import TopologicalSorter

from scripts import page_types
from sixes.web.settings import STATIC

COMMENT = re.compile(r"/\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]+)""")


def imports(module):
    """The files that it may load, at once or later. A computed part of a path stands for any name."""
    for path in IMPORT.findall(COMMENT.sub("", module.read_text("utf-8"))):
        files = [file.resolve() for file in module.parent.glob(re.sub(r"\$\{.*?}", "*", path))]
        assert files, f"{module} imports {path}, which is not there"
        yield from files


def test_no_imports_run_in_a_circle():
    graph = {module: set(imports(module)) for module in STATIC.resolve().rglob("*.js")}
    order = [module.relative_to(STATIC.resolve()).as_posix() for module in TopologicalSorter(graph).static_order()]
    assert order.index("lib/dom.js") < order.index("games/shoes/game.js") < order.index("main.js")


def test_the_loader_lists_the_games_that_have_a_folder():
    listed = re.search(r"DRAWN = (\[.*\]);", (STATIC / "games" / "load.js").read_text("utf-8"))[1]
    assert set(json.loads(listed)) == {game.parent.name for game in STATIC.glob("games/*/game.js")}


def test_the_generated_types_are_up_to_date():
    committed = {path: path.read_text("utf-8") for path in STATIC.rglob("view.d.ts")}
    assert committed == page_types.files(), "Run `python -m scripts.page_types`."
