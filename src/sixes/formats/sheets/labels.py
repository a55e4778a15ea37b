"""The words that head the parts of a typed sheet."""

import re

from sixes.text.names import fold

_KINDS = {
    "name": "name, character, character name, char name, char, pc, hero, nom, nombre",
    "skills": "skills, skill, skill list, skill tree, current skills, abilities, weaknesses, weakness, stats, "
    "starting skill, starting skills, compétences, fertigkeiten, habilidades",
    "statuses": "statuses, status, conditions, status effects",
    "gear": "gear, inventory, equipment, items, possessions, inventaire",
    "notes": "notes, note",
    "specials": "specials",
    # Followed by a number, these are still not skills.
    "field": "age, hp, health, hit points, gold, gp, coins, money, cash, level, lvl, height, weight, player, class, "
    "race, species, role, game, npc, tribe, picks, bought slots, to name, slots, goal, goals, flaws, aliases, bio, "
    "background, backstory, description, appearance, pronouns, gender, occupation, chapter, page, session, round, "
    "day, episode, part, step, room, total, date, edit",
}
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split(", ")}
_NOT_A_NAME = re.compile(
    r"^(?:here|this is|my |hi\b|hello|hey\b|thanks|ok\b|i |i'm|i’m|we )"
    r"|\b(?:sheets?|characters|roll for shoes|wrote|said)\b"
    r"|^(?:the )?(?:party|cast|players)$|\?$",
    re.I,
)


def kind_of(label: str) -> str:
    """Empty for a label that has no special meaning."""
    if len(label) > 40:
        return ""
    return _KIND_OF.get(fold(label), "skills" if label.lower().endswith(" skills") else "")


def could_be_a_name(text: str) -> bool:
    words = text.split()
    if not words or len(words) > 14 or _NOT_A_NAME.search(text) or not any(map(str.isalpha, text)):
        return False
    return len(words) <= (3 if text.endswith((".", "!")) else 5) or capitalised(text)


def capitalised(text: str) -> bool:
    words = text.split()
    return not (words[0][0].islower() or words[-1][0].islower())
