"""The built-in packs as they were written. A table keeps a copy of its pack, and its terms are found by comparing."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from msgspec.structs import replace

from sixes.engine.files.packs import PackFormat
from sixes.engine.pack import Pack, RandomTable
from sixes.engine.verbs.random_tables.reading import read_tables
from sixes.text.messages import Term
from sixes.text.terms import from_pack


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, (list, dict)):
        for each in [*value.items()] if isinstance(value, dict) else value:
            yield from _texts(list(each) if isinstance(each, tuple) else each)


class Original:
    def __init__(self, file: Traversable) -> None:
        self.name = file.name.removesuffix(".toml")  # its catalogue's too
        self.values: dict[str, Any] = tomllib.loads(file.read_text("utf-8"))

    def term(self, role: str, text: str) -> Term:
        return from_pack(self.name, role, text)

    def says(self, *keys: str) -> set[str]:
        """All the text under those keys."""
        return set(_texts([self.values.get(key) for key in keys]))

    def entry(self, listing: str, **fields: str) -> dict[str, Any]:
        """The one with such a name or title, which is empty if there is none."""
        return next((each for each in self.values.get(listing, ()) if fields.items() <= each.items()), {})

    def kept(self, role: str, text: str, written: str) -> str:
        """A term, if it is still as it was written."""
        return self.term(role, text) if text and text == written.strip() else text

    @cached_property
    def _results(self) -> dict[str, tuple[str, ...]]:
        written: dict[str, str | list[str]] = {}
        for key in ("tables", "secret_tables"):
            listed = self.values.get(key, {})
            written |= listed if isinstance(listed, dict) else {each["name"]: each["results"] for each in listed}
        return {
            name: read_tables(rows, name)[0].table.results if isinstance(rows, str) else tuple(rows)
            for name, rows in written.items()
        }

    def table(self, table: RandomTable) -> RandomTable:
        """With its terms, if all of it is one of this pack's."""
        if self._results.get(table.name) != table.results:
            return table
        results = tuple(self.term(f"row of {table.name}", result) for result in table.results)
        return replace(table, name=self.term("random table", table.name), results=results)


@cache
def _adventures() -> list[Original]:
    return [Original(file) for file in (files("sixes") / "adventures").iterdir() if file.name.endswith(".toml")]


@cache
def _settings(packs: PackFormat) -> list[Original]:
    return [Original(file) for file in (packs.built_in, *packs.settings)]


def _is_titled_as(pack: Pack, original: Original) -> bool:
    return (pack.name, pack.about) == (original.values.get("name"), original.values.get("about"))


def adventure_of(pack: Pack) -> Original | None:
    return next((each for each in _adventures() if _is_titled_as(pack, each)), None)


def recognised_pack(packs: PackFormat, pack: Pack) -> Pack:
    """With a term for whatever it has from a built-in one."""
    settings: Sequence[Original] = _settings(packs)
    for each in (*settings, *_adventures()):
        credits = each.says("credits")
        pack = replace(
            pack,
            credits=tuple(each.term("credit", line) if line in credits else line for line in pack.credits),
            tables=tuple(map(each.table, pack.tables)) if each in settings else pack.tables,
        )
        if _is_titled_as(pack, each):
            pack = replace(pack, name=each.term("name", pack.name), about=each.term("about", pack.about))
    return packs.recognise(pack, settings)
