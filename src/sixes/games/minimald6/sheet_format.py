"""Reading, writing and drawing a sheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import field
from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.sheets.drawing import Drawing, Words, plain_drawing
from sixes.engine.files.sheets.format import Likeness, Part, Pen, SheetFormat, StoredSheet, Vocabulary
from sixes.engine.files.sheets.notation import literal
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading, check_list, in_range
from sixes.errors import NotUnderstood
from sixes.games.minimald6.setting import STARTING_LEVEL, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, ngettext
from sixes.text.names import as_name, fold, tidy, within_line

_N = "[0-9]{1,9}"
_USUAL_HEALTH = 3


class _Stored(StoredSheet, kw_only=True):
    calling: str | None = field(default=None, name="class")
    level: int
    stats: dict[str, int]
    health: int
    max_health: int
    specials: tuple[str, ...] = ()
    picks: int = 0
    tribe: str = ""


def _legal(sheet: Sheet) -> Sheet:
    check_list(sheet.stats, _("stats"))
    check_list(sheet.specials, _("specials"))
    stats = {as_name(stat, _("stat's name")): in_range(score, _("A stat"), 1, 6) for stat, score in sheet.stats.items()}
    if not stats or len({fold(stat) for stat in stats}) != len(sheet.stats):
        raise NotUnderstood(_("A minimald6 sheet lists each of its stats once, as in “Nimble 4”."))
    return replace(
        sheet,
        stats=stats,
        max_health=in_range(sheet.max_health, _("Full health"), 1),
        health=in_range(sheet.health, _("Health"), 0, sheet.max_health),
        calling=as_name(sheet.calling, _("class")) if sheet.calling else None,
        level=in_range(sheet.level, _("The level"), 0, limits.LEVEL),
        specials=tuple(within_line(text) for text in map(tidy, sheet.specials) if text),
        picks=in_range(sheet.picks, _("Picks"), 0, limits.LIST),
        tribe=as_name(sheet.tribe, _("tribe")) if sheet.tribe else "",
    )


class _Format(SheetFormat):
    spellings = "minimal ?d6(?:ringer)?|d6ringer"
    vocabulary = Vocabulary(labels=(("skills", "stats"), ("list", "specials"), ("field", "tribe, picks")))

    def from_stored(self, parsed: ParsedSheet, stored: _Stored) -> Reading:
        return Reading(parsed, lambda: _legal(Sheet(id="", name="", seat="", **self.own_fields(stored))))

    def likeness(self, parsed: ParsedSheet, packs: Sequence[Setting], named: bool) -> Likeness:
        """Characters of other games are sometimes given a class too, so a class alone proves nothing."""
        labels = {note.label for note in parsed.notes}
        if named or ("stats" in parsed.headings and "specials" in labels):
            return Likeness.CERTAIN
        if parsed.xp or parsed.statuses or not labels & {"class", "specials"}:
            return Likeness.UNLIKE
        scored, stats = set(parsed.skills), {stat for pack in packs for stat in pack.stats}
        return Likeness.CERTAIN if scored <= stats and len((scored | labels) & stats) > 1 else Likeness.UNLIKE

    def from_typed(self, parsed: ParsedSheet, packs: Sequence[Setting]) -> Reading:
        def text(label: str) -> str:
            return "".join(literal(match[0]) for match in parsed.take(label))

        def number(label: str, default: int) -> int:
            return next((int(match[0]) for match in parsed.take(label, _N)), default)

        if parsed.xp or parsed.statuses:
            raise NotUnderstood(_("That minimald6 sheet has XP or statuses, which belong to Roll for Shoes."))
        health = full = _USUAL_HEALTH
        if given := parsed.take("health", rf"({_N})(?: ?(?:of|/) ?({_N}))?"):
            health = int(given[0][1])
            full = int(given[0][2] or max(health, full))
        else:
            parsed.remarks.append(_("No health is given, so it is {health}.", health=health))
        stats = {skill.name: skill.level for skill in parsed.skills.values()}
        stats |= {stat: int(match[0]) for pack in packs for stat in pack.stats for match in parsed.take(stat, "[1-6]")}
        stored = _Stored(
            stats=stats,
            health=health,
            max_health=full,
            calling=text("class"),
            level=number("level", STARTING_LEVEL),
            specials=tuple(literal(match[0]) for match in parsed.take("specials", most=None)),
            picks=number("picks", 0),
            tribe=text("tribe"),
        )
        return self.from_stored(parsed, stored)

    def preview(self, hero: Sheet, parsed: ParsedSheet) -> dict[str, Any]:
        return {
            "class": hero.calling,
            "level": hero.level,
            "stats": hero.stats,
            "specials": list(hero.specials),
            "health": hero.health,
            "max_health": hero.max_health,
            "picks": hero.picks,
            "equipment": [],
            "tribe": hero.tribe,
        }

    def parts(self, hero: Sheet, pen: Pen) -> Iterator[Part]:
        yield Part("Class", pen.word(hero.calling or ""))
        yield Part("Tribe", pen.word(hero.tribe))
        yield Part("Level", str(hero.level))
        yield Part("Health", f"{hero.health} of {hero.max_health}")
        yield Part("Stats", items=[(0, f"{pen.word(stat)} {score}") for stat, score in hero.stats.items()])
        yield pen.listed("Specials", hero.specials)
        yield Part("Picks", str(hero.picks or ""))

    def drawing(self, world: Minimald6 | None, hero: Sheet) -> Drawing:
        level = _("level {level}", level=hero.level)
        health = _("health {health} of {full}", health=hero.health, full=hero.max_health)
        lists: list[tuple[Message, Sequence[Words]]] = [
            (_("Stats"), [f"{stat} {score}" for stat, score in hero.stats.items()]),
            (_("Specials"), hero.specials),
            (_("To pick"), [ngettext("{n:,} special", "{n:,} specials", hero.picks)] if hero.picks else []),
            (_("Tribe"), [hero.tribe]),
        ]
        equipment = world.pack.equipment if world else ()
        return plain_drawing(hero, [hero.calling or "", level, health], lists, equipment=equipment)


SHEETS = _Format(Sheet, _Stored)
