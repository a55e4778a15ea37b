"""A setting as it was understood, for the GM to check before play."""

from collections.abc import Iterator

from sixes.engine.files.packs import table_count
from sixes.engine.files.preview import PreviewPart, row
from sixes.games.minimald6.setting import Setting
from sixes.text.messages import Message, _, ngettext, pgettext
from sixes.text.phrases import all_of

_SCENES = {
    "duel": pgettext("kind of scene", "duel"),
    "poker": pgettext("kind of scene", "poker"),
    "gunfight": pgettext("kind of scene", "gunfight"),
}


def summary(setting: Setting) -> Message:
    specials = {*setting.common, *(special for calling in setting.classes for special in calling.specials)}
    return _(
        "{name}, for minimald6: {stats}; {classes}, {specials}, {tables}; scenes: {scenes}.",
        name=setting.name,
        stats=all_of(setting.stats),
        classes=ngettext("{n:,} class", "{n:,} classes", len(setting.classes)),
        specials=ngettext("{n:,} special", "{n:,} specials", len(specials)),
        tables=table_count(setting),
        scenes=all_of(_SCENES[scene] for scene in setting.scenes()) or pgettext("scenes", "none"),
    )


def preview(setting: Setting) -> Iterator[PreviewPart]:
    once, options = set(setting.once), {option.name: option.label for option in setting.class_options}

    def marked(specials: tuple[str, ...]) -> Iterator[Message | str]:
        return (_("{special} (only once)", special=each) if each in once else each for each in specials)

    yield PreviewPart(_("Stats"), row("", setting.stats), ("stats",))
    for at, calling in enumerate(setting.classes):
        picks = ngettext("Picks {n} special", "Picks {n} specials", calling.picks)
        rows = (
            *row(picks, marked(calling.specials) if calling.specials else [_("none of its own")]),
            *row(_("Equipment"), calling.equipment),
            *row(_("Health"), [str(calling.health)] if calling.health else ()),
            *row(_("Only with the option"), [options[calling.option]] if calling.option else ()),
        )
        yield PreviewPart(_("Class: {name}", name=calling.name), rows, ("classes", at))
    yield PreviewPart(_("Specials for every class"), row("", marked(setting.common)), ("common",))
    yield PreviewPart(_("Equipment for everyone"), row("", setting.equipment), ("equipment",))
