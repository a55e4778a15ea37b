"""Finding a built-in setting's words, in a pack and on a sheet."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from sixes.engine.originals import Original
from sixes.games.minimald6.setting import Calling, ClassOption, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.specials import as_listed, open_to
from sixes.text.terms import as_in, with_terms

_KEYS = ("stats", "classes", "class_options", "common", "equipment")


def _with_terms_of(original: Original, setting: Setting) -> Setting:
    def terms(role: str, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(original.term(role, text) for text in texts)

    def calling(each: Calling) -> Calling:
        specials, equipment = terms("special", each.specials), terms("equipment", each.equipment)
        return replace(each, name=original.term("class", each.name), specials=specials, equipment=equipment)

    stats = terms("stat", setting.stats)
    return replace(
        setting,
        stats=stats,
        aliases={name: as_in(stat, stats) for name, stat in setting.aliases.items()},
        classes=tuple(map(calling, setting.classes)),
        class_options=tuple(ClassOption(o.name, *terms("option", (o.label, o.about))) for o in setting.class_options),
        common=terms("special", setting.common),
        equipment=terms("equipment", setting.equipment),
    )


def recognised_setting(setting: Setting, originals: Sequence[Original]) -> Setting:
    """A setting with any words of its author's own is all theirs."""
    words = {word for field in setting.own_words().values() for word in field}
    for original in originals:
        id = original.values.get("id") or original.values["name"].lower().replace(" ", "-")
        if setting.id == id and words <= original.says(*_KEYS):
            return _with_terms_of(original, setting)
    return setting


def listed(setting: Setting, calling: str | None, held: Iterable[str]) -> tuple[str, ...]:
    """Those specials, with a term for each that the class could have picked."""
    templates = open_to(setting, next((each for each in setting.classes if each.name == calling), None))
    return tuple(as_listed(special, templates) for special in held)


def recognised_sheet(setting: Setting, hero: Sheet) -> Sheet:
    stats = {as_in(stat, setting.stats): score for stat, score in hero.stats.items()}
    hero = replace(hero, stats=stats, specials=listed(setting, hero.calling, hero.specials))
    return with_terms(hero, calling=(calling.name for calling in setting.classes))
