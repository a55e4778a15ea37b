"""The words that head the parts of a typed sheet: those that any sheet may have, and every game's own."""

import re

from sixes.engine.files.sheets.format import Vocabulary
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
)
_CHATTER = r"^(?:here|this is|my |hi\b|hello|hey\b|thanks|ok\b|i |i'm|i’m|we )|^(?:the )?(?:party|cast|players)$|\?$"


def _any_word(patterns: list[str]) -> str:
    return rf"\b(?:{'|'.join(['(?!)', *patterns])})\b"


class Labels:
    def __init__(self) -> None:
        every = [*(game.sheets.vocabulary for game in GAMES.values()), _COMMON]
        self._kinds = {word: kind for each in every for kind, words in each.labels for word in words.split(", ")}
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

    def could_be_a_name(self, text: str) -> bool:
        words = text.split()
        if not words or len(words) > 14 or self._not_a_name.search(text) or not any(map(str.isalpha, text)):
            return False
        return len(words) <= (3 if text.endswith((".", "!")) else 5) or capitalised(text)


def capitalised(text: str) -> bool:
    words = text.split()
    return not (words[0][0].islower() or words[-1][0].islower())
