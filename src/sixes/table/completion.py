"""What can be typed next, read from the offers of the seats that type it."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from sixes.engine.line import shortened
from sixes.engine.offers import Choice, Offer
from sixes.engine.world import GM
from sixes.table.table import Table
from sixes.table.typed import Head, head
from sixes.text.names import fold, tidy
from sixes.words import listed

_URGENT = ("now", "chance")
_CHARACTERS = ("CHARACTER", "A")


class Hint(NamedTuple):
    text: str
    replaces: int  # so many of the last characters typed
    about: str


class Hints:
    """Good for one prompt: the offers are read once."""

    def __init__(self, table: Table, seat: str | None, commands: dict[str, str]) -> None:
        self._table = table
        self._seat = seat  # None, where the keyboard plays them all
        self._commands = commands
        self._verbs = table.verbs

    @cached_property
    def _offers(self) -> list[tuple[str | None, Offer]]:
        """Each with the character who would say it."""
        characters, found = self._table.world.characters, []
        for seat in [self._seat] if self._seat else self._table.room.seats:
            for offer in (offer for group in self._table.offers(seat) for offer in group.build()):
                hero, verb = characters.get(offer.about or ""), self._verbs.get(offer.verb)
                if verb:
                    found.append((hero.id if hero and hero.seat == seat and not verb.gm else None, offer))
        return found

    def awaited(self) -> list[tuple[str, str]]:
        """What the game is asking, each with the words that would answer."""
        world = self._table.world
        answers: dict[str, list[str]] = {}
        for who, offer in self._offers:
            if offer.group in _URGENT and offer.prompt and (self._seat or not self._verbs[offer.verb].seats):
                words = dict.fromkeys(other.verb for _, other in self._offers if offer.id in (other.id, other.under))
                name = f"{world.name(who)}: " if who else ""
                answers.setdefault(tidy(offer.prompt), []).append(name + listed(words, "or"))
        asked = [(question, "; ".join(lines)) for question, lines in answers.items()]
        waiting = self._table.game.waiting(world)
        if others := [f"{each.who} {each.text}" for each in waiting if self._seat not in (None, each.seat)]:
            asked.append((f"Waiting for {listed(others)}.", ""))
        return asked

    def following(self, typed: str) -> Iterator[Hint]:
        text = typed.lstrip()
        names = self._table.world.by_name()
        command, space, rest = text.partition(" ")
        start = head(self._table, text)
        if space and command.lower() in self._commands:
            yield from _matching(rest, dict.fromkeys(self._verbs if command.lower() == "help" else names, ""))
        elif start and start.end < len(text):
            yield from self._after_verb(start, text[start.end :].lstrip())
        elif ":" in text and len(meant := shortened(text.rpartition(":")[0], names)) == 1:
            yield from _matching(text.rpartition(":")[2].lstrip(), self._verbs_for(names[meant[0]].id))
        else:
            speakers = {f"{name}:": "" for name, hero in names.items() if self._seat in (None, hero.seat)}
            yield from _matching(text, speakers | self._verbs_for(None) | self._commands)

    def _verbs_for(self, speaker: str | None) -> dict[str, str]:
        """Those that are asked for come first, then those on offer."""
        offers = [offer for who, offer in self._offers if who == speaker or (self._seat and not speaker)]
        words = [offer.verb for offer in sorted(offers, key=lambda offer: offer.group not in _URGENT)]
        if not speaker and self._seat in (None, GM):
            words += [word for word, verb in self._verbs.items() if verb.gm or verb.seats]
        return {word: self._verbs[word].about for word in (*words, "say", "roll")}

    def _after_verb(self, start: Head, rest: str) -> Iterator[Hint]:
        usage = re.findall(r"[A-Za-z]+", start.verb.usage)
        keywords = [word for word in usage if word.islower() and word not in (start.verb.word, "or")]
        clauses = [(start.verb.word, rest)]
        for word in re.finditer(r"(\w+)\s+|,\s*", rest):
            if not word[1] or word[1].lower() in (*keywords, "on"):
                clauses.append(((word[1] or clauses[-1][0]).lower(), rest[word.end() :]))
        # Longest first, since a name such as Talk to Animals may hold a keyword.
        for keyword, typed in clauses:
            after = usage[usage.index(keyword) :] if keyword in usage else []
            names = self._names(start, keyword, next((word for word in after if word.isupper()), ""), rest)
            if keyword == start.verb.word and usage[1:2] == keywords[:1]:
                names = dict.fromkeys(keywords[:1], "")
            if found := list(_matching(typed, names)):
                break
        if not found and typed:
            last = typed.rpartition(" ")[2]
            later = {word: "" for word in keywords if word not in rest.lower().split()[:-1]}
            others = self._names(start, "", "", rest) if last or not later else {}
            found = list(_matching(last, later | others))
        yield from found

    def _names(self, start: Head, keyword: str, place: str, rest: str) -> dict[str, str]:
        """What could fill that place in the verb's usage."""
        world = self._table.world
        if keyword == "on":
            return {table.name: "" for table in world.tables}
        if "OPTION" in start.verb.usage:
            chosen = [option for option in world.rules if fold(rest).split()[:1] == [option.name] and " " in rest]
            return dict.fromkeys(chosen[0].values, "") if chosen else {rule.name: rule.label for rule in world.rules}
        fields = [
            field
            for who, offer in self._offers
            if offer.verb == start.verb.word and (who == start.speaker or not start.speaker)
            for field in offer.form_for({}).fields
            if field.choices
        ]
        if place in _CHARACTERS:
            targets = [choice for field in fields for choice in field.choices if choice.value in world.characters]
            return self._spelled(targets) or dict.fromkeys(world.by_name(), "")
        if place in ("NAME", "TEXT", "ACTION"):
            return {}
        fitting = [field for field in fields if field.name in (keyword, place.lower())]
        others = [field for field in fields if field.name.upper() not in start.verb.usage.upper()]
        return self._spelled(choice for field in fitting or others for choice in field.choices)

    def _spelled(self, choices: Iterable[Choice]) -> dict[str, str]:
        """Choices as a line names them. Those that only a form has, such as "The GM decides", are left out."""
        characters, names = self._table.world.characters, self._table.world.by_name()
        spelled = {}
        for choice in choices:
            if choice.value in characters:
                spelled[self._table.world.name(choice.value)] = choice.hint
            elif choice.label in names:
                spelled[choice.label] = choice.hint
            elif fold(choice.label).startswith(fold(choice.value)) or fold(choice.label).endswith(fold(choice.value)):
                spelled[choice.value] = choice.hint
        return spelled


def _matching(typed: str, known: dict[str, str]) -> Iterator[Hint]:
    begun = fold(f"{typed}.")[:-1]  # the dot keeps a trailing space
    for name, about in known.items():
        if name and fold(name).startswith(begun):
            yield Hint(tidy(name), len(typed), tidy(about))
