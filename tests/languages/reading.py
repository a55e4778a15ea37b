"""What a seat reads in a view, and what a program does."""

import re

from sixes.table import commit
from sixes.table.table import Table

# For people, in whichever part of a view.
WORDED = {
    *("label", "hint", "prompt", "confirm", "summary", "text", "pieces", "markup", "origin", "action"),
    *("using", "tags", "after", "verdict", "rows"),
}
_NOT_WORDS = ("type", "tone", "tag", "marks")
_DICE = re.compile(r"(?<![A-Za-z])\d*d\d+(?:k[hl]\d)?")


def _is_worded(key, holder):
    if key == "action":
        return "hit" not in holder  # a fighter's is a code
    if key == "default":
        return holder["kind"] == "long" or holder["name"] == "title"
    in_a_side = key == "name" and "faces" in holder and not holder.get("who")
    return (
        key in WORDED
        or in_a_side
        or (key, "text" in holder) == ("who", True)
        or (key == "about" and "id" not in holder)
    )


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([each for key, each in value.items() if key not in _NOT_WORDS])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)


def _labelled(holder):
    """Each field that could have a label, as a page would show it."""
    for field in ("class", "stats", "specials", "equipment", "gear", "notes", "things", "skills", "statuses", "stash"):
        items = holder.get(field) or []
        for item in [items] if isinstance(items, str) else items:
            name = item["name"] if isinstance(item, dict) else item
            yield holder["labels"].get(field, {}).get(name, name)
    for field in ("title", "tables", "credits", "name") if "seat" not in holder and "me" not in holder else ():
        yield from (holder["labels"].get(field, {}).get(name, name) for name in _strings(holder.get(field)))


def words(value):
    if isinstance(value, list):
        for each in value:
            yield from words(each)
    elif isinstance(value, dict):
        yield from _labelled(value) if "labels" in value else ()
        for key, each in value.items():
            if key != "labels":
                yield from _strings(each) if _is_worded(key, value) else words(each)


def codes(value):
    if isinstance(value, dict):
        return {key: codes(each) for key, each in value.items() if key != "labels" and not _is_worded(key, value)}
    return [*map(codes, value)] if isinstance(value, list) else value


def english_in(texts, names=()):
    """Those of the texts that have a plain letter, other than in dice or in those names, which may be cut short."""
    parts = {word[:end] for name in names for word in re.findall("[A-Za-z]+", name) for end in range(len(word) + 1)}
    return {text for text in texts if not parts.issuperset(re.findall("[A-Za-z]+", _DICE.sub("", text)))}


def reloaded(game):
    """Its table, from what was stored."""
    first, *others = (
        commit.decode(commit.encode(each), commit.FORMAT, each.seat, each.at) for each in (game.opening, *game.commits)
    )
    table = Table(game.table.id, first)
    for each in others:
        table.apply(each)
    return table
