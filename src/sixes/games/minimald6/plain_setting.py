"""The community's plain form of a minimald6 setting: a list of stats, then `Class (2): a, b, c` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from sixes import limits
from sixes.engine.files.pack_parts import STRAIGHT, Place, on_line
from sixes.engine.files.packs import Converted, PlainForm
from sixes.engine.verbs.random_tables import BULLET, split_list
from sixes.errors import OverLimit, Refused
from sixes.games.minimald6.setting import Setting
from sixes.text.messages import Message, _, ngettext
from sixes.text.names import fold, tidy
from sixes.text.phrases import all_of, quoted

SCENES = ("duel", "poker", "gunfight")
_MOST_REMARKS = 20
_MOST_LINES = 10_000
_MARKUP = re.compile(r"\*\*|__|\[/?(?:[biu]|list|\*)\]|^#+ |^[-=_*~ ]+$", re.IGNORECASE)
_NUMBER = re.compile(r"^[0-9]{1,2}[.)] ")
_LABELLED = re.compile(r"([^:,]{1,120}?)(?: ?\( ?([0-9]{1,6})(?: picks?| specials?)? ?\))? ?[:：](?!//) ?(.*)")
_COUNTED = re.compile(r"([^:,]{1,120}?) ?\(([0-9]{1,6})\)(?: [-–—] (.*)|$)")
_LABELS = {
    "stats": ("stats", "attributes", "abilities"),
    "common": ("common", "common specials", "all classes", "any class", "everyone"),
    "equipment": ("equipment", "starting equipment", "gear", "starting gear"),
    "name": ("name", "title", "setting"),
    "credits": ("credits", "author", "by", "licence", "license", "source"),
    "prose": ("note", "notes", "rules", "about", "description", "example"),
    "heading": ("classes", "specials", "classes and specials"),
}
_KINDS = {label: kind for kind, labels in _LABELS.items() for label in labels}
_LISTS = ("stats", "common", "equipment", "class")


@dataclass
class _Row:
    line: int
    kind: str
    whole: str
    pieces: list[str]
    label: str = ""
    picks: str | None = None

    def items(self) -> list[str]:
        try:
            items = split_list(" ".join(self.pieces).translate(STRAIGHT).removesuffix("."))
        except Refused as refusal:
            raise Refused(on_line(self.line, refusal.message)) from None
        return [*items[:-1], items[-1].removeprefix("and ")] if items else []


def _row(line: int, text: str) -> _Row:
    parts = _COUNTED.fullmatch(text) or _LABELLED.fullmatch(text)
    if not parts:
        return _Row(line, "heading" if _KINDS.get(fold(text)) == "heading" else "prose", text, [text])
    label, rest = parts[1].strip("*_ "), (parts[3] or "").strip("*_ ")
    kind = _KINDS.get(fold(label), "class")
    if (kind == "heading" and rest) or (kind not in _LISTS and parts[2]):
        kind = "class" if parts[2] else "prose"
    return _Row(line, kind, text, [rest] if rest else [], label, parts[2])


def _rows(text: str) -> list[_Row]:
    rows: list[_Row] = []
    above = None  # the list that this line may continue
    for line, raw in enumerate(text.split("\n"), 1):
        marked = tidy(_MARKUP.sub("", tidy(raw)))
        plain = _NUMBER.sub("", BULLET.sub("", marked))
        if not fold(plain):
            above = above if above and (not above.pieces or above.pieces[-1].endswith(",")) else None
            continue
        row = _row(line, plain)
        if above and row.kind == "prose" and not row.label:
            if plain != marked:
                above.pieces += [",", plain]
                continue
            if not above.pieces or above.pieces[-1].endswith(","):
                above.pieces.append(plain)
                continue
            if plain[0].islower() or (above.kind == "class" and "," in plain):
                problem = _(
                    "{text} may belong to the line above; join it to that line, or give it a class name and a colon,"
                    " or put a blank line above it."
                )
                raise Refused(on_line(line, problem.fill(text=quoted(plain))))
        rows.append(row)
        above = row if row.kind in _LISTS else None
    return rows


def _mark_stats(rows: list[_Row]) -> None:
    """Stats with no label are the one short list above the classes."""
    for row in rows:  # a title may hold a colon
        if row.kind == "stats" or row.picks or (row.kind in _LISTS and "," in " ".join(row.pieces)):
            break
        if row is rows[0] and row.kind == "class":
            row.kind = "prose"
    if any(row.kind == "stats" for row in rows):
        return
    first = next((at for at, row in enumerate(rows) if row.kind == "class"), len(rows))
    lists = [row for row in rows[:first] if row.kind == "prose" and not row.label and re.search("[,;]", row.whole)]
    short = [row for row in lists if all(len(item.split()) <= 2 for item in row.items())]
    if len(short) > 1:
        problem = _("More than one line could be the stats; write them as in “Stats: strong, quick, clever”.")
        raise Refused(on_line(short[-1].line, problem))
    if not short:
        problem = _("No stats are listed above the classes; write them as in “Stats: strong, quick, clever”.")
        raise Refused(on_line(rows[first].line if first < len(rows) else 1, problem))
    short[0].kind = "stats"


def _scenes(stats: list[str], western: Setting) -> dict[str, Any]:
    own = {western.stats_by_name().get(fold(stat)): stat for stat in stats}
    if not own.keys() >= set(western.stats):
        return {}
    return {
        scene: {
            key: own[stat] if isinstance(stat, str) else [own[each] for each in stat]
            for key, stat in msgspec.structs.asdict(getattr(western, scene)).items()
        }
        for scene in SCENES
    }


def _left_out(unused: list[_Row]) -> Iterator[Message]:
    for row in unused[:_MOST_REMARKS]:
        remark = _("Line {line} is not a class or a list, so play leaves it out: {text}")
        yield remark.fill(line=row.line, text=quoted(row.whole))
    if more := [str(row.line) for row in unused[_MOST_REMARKS:]]:
        yield ngettext(
            "The same goes for line {lines}.", "The same goes for lines {lines}.", len(more), lines=all_of(more)
        )


def _convert(text: str, western: Setting) -> Converted | None:
    if text.count("\n") > _MOST_LINES:
        raise OverLimit(_("A plain setting can have at most {most:,} lines.", most=_MOST_LINES))
    rows = _rows(text)
    if not any(row.kind == "class" for row in rows):
        return None
    _mark_stats(rows)
    values: dict[str, Any] = {"name": ""}
    lines: dict[Place, int] = {}
    unused, remarks, named = [], [], any(row.kind == "name" for row in rows)
    for row in rows:
        if row.kind == "class":
            classes = values.setdefault("classes", [])
            lines["classes", len(classes)] = row.line
            picks = {"picks": int(row.picks)} if row.picks else {}
            classes.append({"name": row.label, **picks, "specials": row.items()})
        elif row.kind in _LISTS:
            for item in row.items():
                lines[row.kind, len(values.setdefault(row.kind, []))] = row.line
                values[row.kind].append(item)
        elif row.kind == "credits" or (row.kind == "prose" and fold(row.whole).startswith(("by ", "©"))):
            values.setdefault("credits", []).append(row.whole)
        elif row.kind == "name" and not values["name"]:
            values["name"] = " ".join(row.pieces)
        elif row.kind == "prose" and row is rows[0] and not named and len(row.whole) <= limits.NAME:
            values["name"] = row.whole.strip("*_ ")
        elif row.kind != "heading":
            unused.append(row)
        lines.setdefault(("classes" if row.kind == "class" else row.kind,), row.line)
    if not values["name"]:
        values["name"] = "A minimald6 setting"  # stored in the pack, and its id is made from it
        remarks.append(_("It has no title; to give it one, put a name on the first line."))
    remarks += _left_out(unused)
    if scenes := _scenes(values.get("stats", []), western):
        remarks.append(_("It has the stats of {game}, so it gets duels, poker and gunfights too.", game=western.name))
    else:
        remarks.append(_("It has no duels, poker or gunfights; to add them, save it as TOML and name their stats."))
    return Converted(values | scenes, lines, [row.whole for row in unused], remarks)


PLAIN_FORM = PlainForm("Pilot (2): a map, luck", _convert)
