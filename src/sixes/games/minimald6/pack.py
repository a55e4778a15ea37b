"""The keys of a minimald6 pack, checked for all that the rules rely on."""

import re
from importlib.resources import files
from typing import Any

from msgspec import to_builtins

from sixes import limits
from sixes.engine.files.pack_parts import Part, key_form, unique
from sixes.engine.files.packs import PackFormat, with_credits
from sixes.engine.files.sheets.parsed_sheet import ParsedSheet
from sixes.engine.pack import Pack
from sixes.games.minimald6.checks import ADVANTAGE, DISADVANTAGE
from sixes.games.minimald6.plain_setting.converting import PLAIN_FORM
from sixes.games.minimald6.preview import preview, summary
from sixes.games.minimald6.setting import (
    MOST_HEALTH,
    SCENES,
    STARTING_LEVEL,
    Calling,
    ClassOption,
    DuelStats,
    GunfightStats,
    PokerStats,
    Setting,
    table_options,
)
from sixes.games.minimald6.specials import BLANK
from sixes.games.minimald6.state import Minimald6
from sixes.games.minimald6.terms import recognised_setting
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.names import fold
from sixes.text.phrases import all_of, quoted

MOST_STATS = 12
MOST_CLASSES = 100
MOST_PICKS = 20
_ROOM_TO_FILL = 20
_MIDDLING = 3  # a stat that an adventure leaves out
_WITH_EVERY_SCENE = Setting(
    id="", name="", stats=(), classes=(), duel=DuelStats("", ""), poker=PokerStats((), ""), gunfight=GunfightStats("")
)


def _stats(listing: Part, other_names: Part) -> tuple[tuple[str, ...], dict[str, str]]:
    stats = listing.names(MOST_STATS)
    if not stats:
        listing.wrong(_('A minimald6 setting needs stats, as in stats = ["strong", "quick"].'))
    pairs = [(key.name(), key, part) for key, part in other_names.pairs()]
    for name, part in unique([*stats.items(), *((name, key) for name, key, _part in pairs)]).items():
        if fold(name) in ("with", "to", "on", "secretly") or not any(map(str.isalpha, name)):
            part.wrong(_("{name} would be misread in a roll; give the stat another name.", name=quoted(name)))
    known = {fold(stat): stat for stat in stats}
    return tuple(stats), {name: _stat(part, known) for name, _key, part in pairs}


def _stat(part: Part, known: dict[str, str]) -> str:
    name = part.name()
    if name and known and fold(name) not in known:
        part.unknown(name, dict.fromkeys(known.values()), pgettext("what is sought", "stat"))
    return known.get(fold(name), "")


def _scenes(top: dict[str, Part], known: dict[str, str]) -> dict[str, Any]:
    scenes: dict[str, Any] = {}
    if top["duel"].given:
        duel = top["duel"].fields("staredown", "draw", top=top)
        scenes["duel"] = DuelStats(_stat(duel["staredown"], known), _stat(duel["draw"], known))
    if top["poker"].given:
        poker = top["poker"].fields("hand", "cheat", top=top)
        hand = tuple(_stat(part, known) for part in poker["hand"].items(MOST_STATS))
        if not hand:
            poker["hand"].wrong(_('Poker needs the stats that help a hand, as in hand = ["lucky"].'))
        scenes["poker"] = PokerStats(hand, _stat(poker["cheat"], known))
    if top["gunfight"].given:
        scenes["gunfight"] = GunfightStats(_stat(top["gunfight"].fields("shot", top=top)["shot"], known))
    return scenes


def _flaw(special: str) -> Message | None:
    blanks, rest = BLANK.findall(special), BLANK.sub("", special)
    if len(blanks) > 1 or re.search(r"[\[\]]", rest) or not all(map(fold, blanks)):
        return _("{special} can have only one blank, a word in square brackets such as [someone].")
    if blanks and len(rest) > limits.NAME - _ROOM_TO_FILL:
        return _("{special} leaves no room to fill in its blank; shorten it.")
    if fold(special) in (ADVANTAGE, DISADVANTAGE) or (blanks and special.endswith(" (again)")):
        return _("{special} has a meaning of its own in the game; reword the special.")
    return None


def _specials(listing: Part, spellings: dict[str, str]) -> tuple[str, ...]:
    """One special is spelled one way throughout, so that it cannot be picked twice."""
    specials = []
    for special, part in listing.names().items():
        if flaw := _flaw(special):
            part.wrong(flaw.fill(special=quoted(special)))
        specials.append(spellings.setdefault(fold(special), special))
    return tuple(specials)


def _class_options(top: dict[str, Part]) -> tuple[ClassOption, ...]:
    taken, options = {option.name for option in table_options(_WITH_EVERY_SCENE)}, []
    for name, fields in top["class_options"].entries(MOST_CLASSES, "label", "about", top=top).items():
        if key_form(name) in taken:
            fields["name"].wrong(_("There is already an option called {name}; choose another name.", name=quoted(name)))
        taken.add(key_form(name))
        options.append(ClassOption(key_form(name), fields["label"].name(name), fields["about"].text("")))
    return tuple(options)


def _equipment(listing: Part) -> tuple[str, ...]:
    return tuple(item.name() for item in listing.items())


def _classes(
    top: dict[str, Part], common: set[str], options: list[str], spellings: dict[str, str]
) -> tuple[Calling, ...]:
    classes = []
    keys = ("specials", "picks", "option", "equipment", "health")
    for name, fields in top["classes"].entries(MOST_CLASSES, *keys, top=top).items():
        specials = _specials(fields["specials"], spellings)
        picks = fields["picks"].number(STARTING_LEVEL, 0, MOST_PICKS)
        if picks > (choice := len(common.union(specials))):
            problem = ngettext(
                "{name} picks {n} special, but has {choice} to choose from; add specials, or give it fewer picks.",
                "{name} picks {n} specials, but has {choice} to choose from; add specials, or give it fewer picks.",
                picks,
            )
            fields["specials"].wrong(problem.fill(name=name, choice=choice))
        option = key_form(fields["option"].name(""))
        if option and option not in options:
            fields["option"].unknown(option, options, pgettext("what is sought", "class option"))
        health = fields["health"].number(0, 1, MOST_HEALTH)
        classes.append(Calling(name, specials, picks, option, _equipment(fields["equipment"]), health))
    if all(calling.option for calling in classes):
        top["classes"].wrong(_('Add a class that is always open, as in Pilot = ["a map", "luck"] under [classes].'))
    return tuple(classes)


def _read(top: dict[str, Part]) -> dict[str, Any]:
    stats, aliases = _stats(top["stats"], top["aliases"])
    spellings: dict[str, str] = {}
    common, options = _specials(top["common"], spellings), _class_options(top)
    classes = _classes(top, set(common), [option.name for option in options], spellings)
    once = top["once"].names()
    for special, part in once.items():
        if fold(special) not in spellings:
            part.unknown(special, list(spellings.values())[: limits.LIST], pgettext("what is sought", "special"))
    return {
        "stats": stats,
        "aliases": aliases,
        "classes": classes,
        "class_options": options,
        "common": common,
        "once": tuple(spellings.get(fold(special), special) for special in once),
        "equipment": _equipment(top["equipment"]),
        **_scenes(top, {fold(stat): stat for stat in stats} | {fold(name): stat for name, stat in aliases.items()}),
    }


def _write(setting: Setting) -> dict[str, Any]:
    return {key: to_builtins(value, enc_hook=str) for key in PACKS.keys if (value := getattr(setting, key))}


def _fill_sheet(setting: Setting, parsed: ParsedSheet, in_gang: bool) -> None:
    given = set()
    for name, stat in setting.stats_by_name().items():
        for score in parsed.take(fold(name), "[0-9]{1,2}"):
            parsed.add_skill(name, int(score[0]))
        if fold(name) in parsed.skills:
            given.add(stat)
    if missing := [stat for stat in setting.stats if stat not in given]:
        parsed.remarks.append(_("No score is given for {stats}, so it is {n}.", stats=all_of(missing), n=_MIDDLING))
    for stat in missing:
        parsed.add_skill(stat, _MIDDLING)
    # Nobody starts hurt unless the sheet says so, as in "2 of 3".
    usual = "1" if in_gang else Minimald6.starting(setting, table_options(setting)).options["health"]
    health = next((alone[0] for alone in parsed.take("health", "[0-9]{1,9}")), usual)
    if not parsed.fields("health", "[0-9]{1,9} ?(?:of|/) ?[0-9]{1,9}"):
        parsed.add_note("", label="health", value=f"{health} of {health}")


def _credited(setting: Setting, western: Setting) -> Pack:
    for_scenes, for_rules = western.credits
    return with_credits(setting, (for_scenes, for_rules) if setting.scenes() else (for_rules,))


PACKS = PackFormat(
    Setting,
    built_in=files(__package__) / "d6ringer.toml",
    settings=(files(__package__) / "night-ferry.toml",),
    keys=("stats", "aliases", "classes", "class_options", "common", "once", "equipment", *SCENES),
    read=_read,
    write=_write,
    fill_sheet=_fill_sheet,
    complete=_credited,
    recognise=recognised_setting,
    summary=summary,
    preview=preview,
    plain=PLAIN_FORM,
)
