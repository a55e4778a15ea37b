"""Reading, writing and drawing a sheet."""

import re
from collections.abc import Iterator, Sequence
from itertools import starmap
from typing import Any

from msgspec import field
from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.sheets.drawing import Drawing, Words, plain_drawing
from sixes.engine.files.sheets.format import Likeness, Part, Pen, SheetFormat, StoredSheet, Vocabulary
from sixes.engine.files.sheets.notation import is_quote, literal
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet, Reading, check_list, in_range
from sixes.engine.files.sheets.spellings import Glossary, keyword, spellings_of
from sixes.errors import NotUnderstood
from sixes.games.minimald6.joining.rules import open_classes
from sixes.games.minimald6.setting import STARTING_LEVEL, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.sheet_format import fitting
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.names import as_name, fold, tidy, within_line
from sixes.text.phrases import quoted
from sixes.text.terms import spaced

_N = "[0-9]{1,9}"
_USUAL_HEALTH = 3
_HEALTH = rf"({_N})(?: ?(?:of|/) ?({_N}))?"
_CLASS = r"(?P<calling>[^·]{1,100}) · level ([0-9]+)"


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
    check_list(sheet.stats, pgettext("what is counted", "stats"))
    check_list(sheet.specials, pgettext("what is counted", "specials"))
    stats = {
        as_name(stat, pgettext("what is asked for", "stat's name")): in_range(
            score, pgettext("what must be in range", "A stat"), 1, 6
        )
        for stat, score in sheet.stats.items()
    }
    if not stats or len({fold(stat) for stat in stats}) != len(sheet.stats):
        raise NotUnderstood(_("A minimald6 sheet lists each of its stats once, as in “Nimble 4”."))
    return replace(
        sheet,
        stats=stats,
        max_health=in_range(sheet.max_health, pgettext("what must be in range", "Full health"), 1),
        health=in_range(sheet.health, pgettext("what must be in range", "Health"), 0, sheet.max_health),
        calling=as_name(sheet.calling, pgettext("what is asked for", "class")) if sheet.calling else None,
        level=in_range(sheet.level, pgettext("what must be in range", "The level"), 0, limits.LEVEL),
        specials=tuple(within_line(text) for text in map(tidy, sheet.specials) if text),
        picks=in_range(sheet.picks, pgettext("what must be in range", "Picks"), 0, limits.LIST),
        tribe=as_name(sheet.tribe, pgettext("what is asked for", "tribe")) if sheet.tribe else "",
    )


def _health(parsed: ParsedSheet) -> tuple[int, int]:
    """As it is now, and when full."""
    usual = int(parsed.world.options.get("health", _USUAL_HEALTH)) if parsed.world else _USUAL_HEALTH
    if given := parsed.take("health", _HEALTH) or parsed.take("hp", _HEALTH):
        return int(given[0][1]), int(given[0][2] or max(int(given[0][1]), usual))
    parsed.remarks.append(_("No health is given, so it is {health}.", health=usual))
    return usual, usual


def _keep_as_notes(parsed: ParsedSheet) -> None:
    """What belongs to Roll for Shoes."""
    statuses = [f"{modifier:+} {name}" for name, modifier in parsed.statuses.values()]
    for text in ([f"{parsed.xp} XP"] if parsed.xp else []) + statuses:
        parsed.add_note(text, _("minimald6 has no XP or statuses, so {text} is kept as a note.", text=quoted(text)))


class _Format(SheetFormat):
    spellings = "minimal ?d6(?:ringer)?|d6ringer"
    vocabulary = Vocabulary(
        labels=(("skills", "stats"), ("list", "specials"), ("field", "tribe, picks")),
        drawn=(
            (_CLASS, "Class: {calling}; Level: {1}"),
            (rf"(?P<name>[^·]+) · {_CLASS} · health (.+)", "Name: {name}; Class: {calling}; Level: {2}; Health: {3}"),
            (r"(?P<name>[^·]+) · level ([0-9]+) · health (.+)", "Name: {name}; Level: {1}; Health: {2}"),
            (r"One more special to pick\.", "Picks: 1"),
            (r"(?:To pick: )?([0-9]+) (?:more specials to pick\.|specials?)", "Picks: {0}"),
        ),
        keywords=(*map(keyword, ("Stats", "Specials", "Tribe", "Picks")),),
    )

    def words_of(self, pack: Setting) -> Vocabulary:
        translated = (spelling for stat in pack.stats for spelling in spellings_of(stat))
        return Vocabulary(stats=(*pack.stats_by_name(), *translated, *(s[: fitting.SHORTENED] for s in pack.stats)))

    def glossary(self, packs: Sequence[Setting]) -> Glossary:
        return fitting.SettingGlossary(packs)

    def classes(self, world: Minimald6) -> list[str]:
        return [calling.name for calling in open_classes(world)]

    def with_class(self, hero: Sheet, name: str) -> Sheet:
        return replace(hero, calling=as_name(name, pgettext("what is asked for", "class")))

    def from_stored(self, parsed: ParsedSheet, stored: _Stored, setting: Setting | None = None) -> Reading:
        def sheet() -> Sheet:
            hero = _legal(Sheet(id="", name="", seat="", **self.own_fields(stored)))
            listing = fitting.table_setting(parsed) or setting
            return fitting.as_listed(parsed, hero, listing) if listing else hero

        return Reading(parsed, sheet)

    def likeness(self, parsed: ParsedSheet, packs: Sequence[Setting], named: bool) -> Likeness:
        """Characters of other games are sometimes given a class too, so a class alone proves nothing."""
        labels = {note.label for note in parsed.notes}
        if named or ("stats" in parsed.headings and "specials" in labels):
            return Likeness.CERTAIN
        if parsed.has_first_skill:
            return Likeness.UNLIKE
        setting = fitting.closest(parsed, packs)
        english = fitting.classes_of(setting).english
        strays = (english(note.text) for note in parsed.notes if isinstance(note.text, str) and not note.label)
        has_class = bool(labels & {"class", "specials"}) or any(fitting.class_called(setting, text) for text in strays)
        found = fitting.stats_found(parsed, setting)
        only_stats = set(parsed.skills) <= set(found.values()) and not (parsed.xp or parsed.statuses)
        if fitting.table_setting(parsed):
            likely = len(found) > 1 or (not parsed.xp and bool(found or has_class or "stats" in parsed.headings))
        elif len(found) == len(setting.stats):
            likely = has_class or "stats" in parsed.headings or (only_stats and not parsed.world)
        else:
            likely = has_class and only_stats and len(found) > 1
        return Likeness.CERTAIN if likely else Likeness.UNLIKE

    def from_typed(self, parsed: ParsedSheet, packs: Sequence[Setting]) -> Reading:
        def text(label: str) -> str:
            return "".join(literal(match[0]) for match in parsed.take(label))

        def number(label: str, default: int) -> int:
            return next((int(match[0]) for match in parsed.take(label, _N)), default)

        def english(match: re.Match[str]) -> str:
            """Whatever is in quotation marks is someone's own."""
            return literal(match[0]) if is_quote(match[0]) else glossary.english(literal(match[0]))

        setting = fitting.closest(parsed, packs)
        glossary = fitting.SettingGlossary([setting])
        fitting.label_strays(parsed, setting, glossary)
        _keep_as_notes(parsed)
        stats = fitting.take_stats(parsed, setting)
        health, full = _health(parsed)
        stored = _Stored(
            stats=stats,
            health=health,
            max_health=full,
            calling="".join(map(english, parsed.take("class"))) or fitting.class_in_name(parsed, setting),
            level=number("level", STARTING_LEVEL),
            specials=tuple(map(english, parsed.take("specials", most=None))),
            picks=number("picks", 0),
            tribe=text("tribe"),
        )
        return self.from_stored(parsed, stored, setting)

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
        yield Part("Health", f"{hero.health} {pen.keyword('of')} {hero.max_health}")
        yield Part("Stats", items=[(0, f"{pen.word(stat)} {score}") for stat, score in hero.stats.items()])
        yield pen.listed("Specials", hero.specials)
        yield Part("Picks", str(hero.picks or ""))

    def drawing(self, world: Minimald6 | None, hero: Sheet) -> Drawing:
        level = _("level {level}", level=hero.level)
        health = _("health {health} of {full}", health=hero.health, full=hero.max_health)
        lists: list[tuple[Message, Sequence[Words]]] = [
            (_("Stats"), [*starmap(spaced, hero.stats.items())]),
            (_("Specials"), hero.specials),
            (_("To pick"), [ngettext("{n:,} special", "{n:,} specials", hero.picks)] if hero.picks else []),
            (_("Tribe"), [hero.tribe]),
        ]
        equipment = world.equipment_of(hero) if world else ()
        return plain_drawing(hero, [hero.calling or "", level, health], lists, equipment=equipment)


SHEETS = _Format(Sheet, _Stored)
