"""Gear is a list of strings, and one that starts with a number is so many of a thing: "12 gold"."""

import re
from functools import lru_cache

from msgspec import Struct

from sixes import limits
from sixes.text.messages import Term
from sixes.text.names import fold
from sixes.text.terms import as_in, part_of, spaced

_COUNTED = re.compile(r"([1-9][0-9]{0,6}|[1-9][0-9]{0,2},[0-9]{3})( ?[x×])? (\S.*)")
# A 10 foot pole is one pole, but 10 foot of rope can be cut.
_SIZE = re.compile(
    r"(foot|ft|inch|yard|metre|meter|cm|mm|pound|lb|kg|gallon|litre|liter|gauge|calibre|caliber|sided)\.? (?!of )",
    re.IGNORECASE,
)


class Thing(Struct, frozen=True):
    name: str
    count: int | None = None  # None where it has no number, and so is one

    @classmethod
    def read(cls, text: str) -> "Thing":
        if found := _COUNTED.fullmatch(text):
            count, times, name = int(found[1].replace(",", "")), found[2], found[3]
            if count <= limits.NUMBER and (times or not _SIZE.match(name)):
                return cls(part_of(text, name), count)
        return cls(text)

    @property
    def many(self) -> int:
        return self.count or 1

    def plus(self, more: int) -> "Thing":
        return Thing(self.name, self.many + more)

    def __str__(self) -> str:
        """In a form that reads back the same."""
        if self.count is None:
            return self.name
        plain = spaced(self.count, self.name)
        return plain if Thing.read(plain) == self and not self.name[0].isdigit() else f"{self.count} × {self.name}"


def things_in(gear: tuple[str, ...]) -> tuple[Thing, ...]:
    """Entries of the same name add up, under the first one's spelling."""
    # A cache could not tell a term from the same letters on another sheet.
    return _added_up.__wrapped__(gear) if Term in map(type, gear) else _added_up(gear)


@lru_cache(maxsize=4 * limits.CHARACTERS)
def _added_up(gear: tuple[str, ...]) -> tuple[Thing, ...]:
    found: dict[str, Thing] = {}
    for thing in map(Thing.read, gear):
        same = found.get(key := fold(thing.name))
        found[key] = same.plus(thing.many) if same else thing
    return tuple(found.values())


def named_as_in(entry: str, gear: tuple[str, ...]) -> str:
    """With any term that this gear has for the thing."""
    thing = Thing.read(entry)
    return as_in(entry, (str(Thing(each.name, thing.count)) for each in things_in(gear) if each.name == thing.name))


def held(gear: tuple[str, ...], name: str) -> Thing | None:
    return next((thing for thing in things_in(gear) if fold(thing.name) == fold(name)), None)


def entries_of(gear: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(entry for entry in gear if fold(Thing.read(entry).name) == fold(name))
