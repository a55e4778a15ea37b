"""Finding a setting's stats, classes and specials in a typed sheet, however they were spelled or labelled."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from sixes import limits
from sixes.engine.files.sheets.notation import seal
from sixes.engine.files.sheets.parsed_sheet import Note, ParsedSheet
from sixes.engine.files.sheets.spellings import Glossary, as_pattern, spellings_of
from sixes.games.minimald6 import specials
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.text.messages import _
from sixes.text.names import fold, tidy
from sixes.text.phrases import quoted

SHORTENED = 3  # letters of a stat, as in "STR"
_WITH_LEVEL = re.compile(r"(.{1,100}?),? \(?(?:level|lvl\.?) ([0-9]{1,3})\)?", re.I)
_UNLABELLED = re.compile(r"(health|level) ([0-9]{1,3}(?: ?(?:of|/) ?[0-9]{1,3})?)", re.I)


class SettingGlossary(Glossary):
    """It also knows a special whose blank is filled in."""

    def __init__(self, settings: Sequence[Setting]) -> None:
        words = [setting.own_words() for setting in settings]
        terms = [term for each in words for field in ("stats", "class", "specials") for term in each[field]]
        super().__init__(term for term in terms if not specials.BLANK.search(term))
        self._blanks = [(term, said) for term in terms if specials.BLANK.search(term) for said in spellings_of(term)]

    def english(self, text: str) -> str:
        if (known := super().english(text)) != text or any(specials.is_filled(t, text) for t, _said in self._blanks):
            return known
        for template, said in self._blanks:
            before, *own, after = specials.BLANK.split(said)
            found = own and re.fullmatch(f"{as_pattern(before)} ?(.+?) ?{as_pattern(after)}", tidy(text), re.I)
            if found:
                return specials.BLANK.sub(r"\1", template) if [found[1]] == own else specials.fill(template, found[1])
        return text


def classes_of(setting: Setting) -> Glossary:
    return Glossary(calling.name for calling in setting.classes)


def table_setting(parsed: ParsedSheet) -> Setting | None:
    pack = parsed.world.pack if parsed.world else None
    return pack if isinstance(pack, Setting) else None


def stats_found(parsed: ParsedSheet, setting: Setting) -> dict[str, str]:
    """Each of the setting's stats that the sheet gives, with the folded word that it has for it."""
    words = [*parsed.skills, *(note.label for note in parsed.notes if note.value.isdigit())]
    known = {fold(name): stat for name, stat in setting.stats_by_name().items()}
    english = Glossary(setting.stats).english
    known |= {word: stat for word in words if (stat := english(word)) != word}
    found = {known[word]: word for word in reversed(words) if word in known}
    for word in words:
        meant = [stat for stat in setting.stats if len(word) == SHORTENED and fold(stat).startswith(word)]
        if len(meant) == 1:
            found.setdefault(meant[0], word)
    return found


def closest(parsed: ParsedSheet, settings: Sequence[Setting]) -> Setting:
    return max(settings, key=lambda setting: len(stats_found(parsed, setting)))


def take_stats(parsed: ParsedSheet, setting: Setting) -> dict[str, int]:
    """Once all the setting's stats are there, any other number is no stat."""
    found, stats = stats_found(parsed, setting), {}
    others = {word: skill for word, skill in parsed.skills.items() if word not in found.values()}
    for stat in filter(found.__contains__, setting.stats):
        skill = parsed.skills.get(word := found[stat])
        score = skill.level if skill else int(parsed.take(word, r"\d+")[0][0][:9])
        stats[skill.name if skill and len(found) < len(setting.stats) else stat] = score
    if parsed.strict or len(found) < len(setting.stats):
        return stats | {skill.name: skill.level for skill in others.values()}
    for skill in others.values():
        remark = _("{text} is no stat of {setting}, so it is kept as a note.", setting=setting.name)
        parsed.add_note(str(skill), remark.fill(text=quoted(str(skill))))
    return stats


@lru_cache(maxsize=limits.LIST)
def _bare(name: str) -> str:
    return re.sub(r"^(?:an?|the) |\W", "", fold(name))


def class_called(setting: Setting, name: str) -> Calling | None:
    bare = _bare(name) if len(name) <= limits.NAME else ""
    return next((calling for calling in setting.classes if bare and _bare(calling.name) == bare), None)


def label_strays(parsed: ParsedSheet, setting: Setting, glossary: Glossary) -> None:
    """A line that only names a class or a special, or gives "Health 3", needs no label."""
    listed = {fold(item) for calling in setting.classes for item in specials.open_to(setting, calling)}

    def labelled(note: Note) -> list[Note]:
        if note.label == "class" and (match := _WITH_LEVEL.fullmatch(note.value)):
            return [replace(note, value=match[1]), Note(f"Level: {match[2]}", label="level", value=match[2])]
        if note.label == "special":
            return [replace(note, label="specials")]
        if note.label or not note.remark or not isinstance(text := note.text, str):
            return [note]
        if match := _UNLABELLED.fullmatch(text):
            return [replace(note, label=match[1].lower(), value=match[2])]
        if class_called(setting, glossary.english(text)):
            return [replace(note, label="class", value=seal(text))]
        items = [item.strip() for item in text.split(",")]
        if all(fold(glossary.english(item)) in listed for item in items):
            return [Note(item, label="specials", value=seal(item)) for item in items]
        return [note]

    parsed.notes = [each for note in parsed.notes for each in labelled(note)]


def class_in_name(parsed: ParsedSheet, setting: Setting) -> str:
    """As in "Doc the Gambler"."""
    for mark in re.finditer(r" the |, | [-–—] | \(", parsed.name, re.I):
        if calling := class_called(setting, classes_of(setting).english(parsed.name[mark.end() :].rstrip(")"))):
            parsed.remarks.append(_("The class, {calling}, is guessed from the name.", calling=calling.name))
            return calling.name
    return ""


def as_listed(parsed: ParsedSheet, hero: Sheet, setting: Setting) -> Sheet:
    """With its class spelled as the setting has it, since that is how its specials are found."""
    if calling := class_called(setting, hero.calling or ""):
        return replace(hero, calling=calling.name)
    if hero.calling and table_setting(parsed):
        remark = _("{calling} is not a class of {setting}, so it has only the common specials to pick from.")
        parsed.remarks.append(remark.fill(calling=quoted(hero.calling), setting=setting.name))
    return hero
