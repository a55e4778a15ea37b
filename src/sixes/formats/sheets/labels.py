"""The words that head the parts of a typed sheet: those that any sheet may have, and every game's own."""

import re

from sixes.engine.files.sheets.format import Vocabulary
from sixes.engine.files.sheets.notation import LEVEL_WORD, XP_WORD
from sixes.engine.files.sheets.spellings import as_pattern, keyword, spellings_of, unaccented
from sixes.games.registry import GAMES
from sixes.text.names import fold

_COMMON = Vocabulary(
    labels=(
        ("name", "name, character, character name, char name, char, pc, hero, nom, nombre"),
        ("gear", "gear, inventory, equipment, items, possessions, inventaire"),
        ("notes", "notes, note"),
        # Followed by a number, these are still not skills.
        ("field", "age, hp, health, hit points, gold, gp, coins, money, cash, level, lvl, height, weight, player"),
        ("field", "class, race, species, role, game, npc, goal, goals, flaws, aliases, bio, background, backstory"),
        ("field", "description, appearance, pronouns, gender, occupation, chapter, page, session, round, day"),
        ("field", "episode, part, step, room, total, date, edit"),
    ),
    not_names=("sheets?", "characters", "wrote", "said"),
    keywords=(
        *map(keyword, ("Name", "Game", "NPC", "Gear", "Notes", "Class")),
        keyword("Level", after=r" ?[:：]|\.? ?-?\d"),
        keyword("Health", after=r" ?[:：]| \d+(?:$|\W+\d| \w+ \d+$)"),
        keyword("XP", after=r" ?[:：]|[ =(]*\d+\)?$"),
        keyword("XP", before=r"\d ?", after=r"[)\]]?(?:$| ?:)"),
        keyword("XP", before=r"[ (\[]", after=r"[ :=]+\d+[)\]]?$"),
        keyword("level", "before a number", before=r"[ (\[]", after=r"\.? ?-?\d+(?:$|[)\]]| \()"),
        keyword("of", "as in health 2 of 3", before=r"^health\W+\d+ ", after=r" \d"),
        keyword("yes", "after NPC", before="^NPC ?: ?", after=r"\.?$"),
        keyword("none", "for an empty list", before=r"^(?!name)[\w ]+: ?", after=r"\.?$"),
    ),
)
# Their numbers are no levels, and they are kept as notes just as they were typed.
OTHER_LABELS = keyword("Age | Gold | Money | Player | Height | Weight | Race | Description", "other labels").term
ORIGIN = keyword("from trying to", "what earned a skill").term
_CHATTER = r"^(?:here|this is|my |hi\b|hello|hey\b|thanks|ok\b|i |i'm|i’m|we )|^(?:the )?(?:party|cast|players)$|\?$"
_HEADING = re.compile(
    r"\b(?:pet|spell|power|trait|quirk|talent|feat|perk|friend|contact|weapon|item|thing|like|dislike|fear|language"
    r"|companion|wound|injurie|enemie|allie|hobbie|supplie|attack|attribute|move|quest)s$",
    re.I,
)
_XP_OR_LEVEL = re.compile(rf"(?:(?:total|starting|spent) )?{XP_WORD}|{LEVEL_WORD}-?\d*(?: skills?)?", re.I)


def _any_word(patterns: list[str]) -> str:
    return rf"\b(?:{'|'.join(['(?!)', *patterns])})\b"


class Labels:
    def __init__(self, *also: Vocabulary) -> None:
        every = [*(game.sheets.vocabulary for game in GAMES.values()), *also, _COMMON]
        self.drawn = [(re.compile(pattern), typed) for each in every for pattern, typed in each.drawn]
        self._kinds: dict[str, str] = {
            word: kind for each in every for kind, words in each.labels for word in words.split(", ")
        }
        others = (form for each in map(fold, spellings_of(OTHER_LABELS)) for form in (each, unaccented(each)))
        self._kinds = dict.fromkeys(others, "field") | self._kinds
        self.origin = re.compile(rf"(?:{'|'.join(map(as_pattern, (ORIGIN, *spellings_of(ORIGIN))))}) (.+)")
        self.keywords = [keyword for each in every for keyword in each.keywords]
        stats = _any_word([as_pattern(name) for each in every for name in each.stats])
        self.stat = re.compile(stats, re.I)
        self.stats_run_on = re.compile(rf"({stats}[: ]{{1,3}}[1-6]) (?={stats}[: ]{{1,3}}[1-6])", re.I)
        self.flags = {flag for each in every for flag in each.flags}
        self.not_skills = {name for each in every for name in each.not_skills}
        self.first_skill = re.compile(_any_word([name for each in every for name in each.first_skills]), re.I)
        not_names = _any_word([name for each in every for name in each.not_names])
        self._not_a_name = re.compile(f"{_CHATTER}|{not_names}", re.I)

    def kind_of(self, label: str) -> str:
        """Empty for a label that has no special meaning."""
        if len(label) > 40:
            return ""
        return self._kinds.get(fold(label), "skills" if label.lower().endswith(" skills") else "")

    def has_a_meaning(self, label: str) -> bool:
        """Whether it heads some part of a sheet, and so is no skill's name."""
        return bool(self.kind_of(label) or _XP_OR_LEVEL.fullmatch(label) or label.lower() in self.not_skills)

    def could_be_a_name(self, text: str) -> bool:
        words = text.split()
        if not words or len(words) > 14 or self._not_a_name.search(text) or not any(map(str.isalpha, text)):
            return False
        return len(words) <= (3 if text.endswith((".", "!")) else 5) or capitalised(text)


def is_a_common_heading(text: str) -> bool:
    return bool(_HEADING.search(text))


def capitalised(text: str) -> bool:
    words = text.split()
    return not (words[0][0].islower() or words[-1][0].islower())
