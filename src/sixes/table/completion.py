"""What can be typed next, read from each verb's grammar and from the offers of the seats that type it."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from sixes.engine.game import owing
from sixes.engine.line import shortened
from sixes.engine.offers import Offer, Unspoken
from sixes.engine.verb import FIRST, THEN, Names, any_table
from sixes.engine.world import GM
from sixes.table.grammar import verbs_of
from sixes.table.known import Known
from sixes.table.offers import every_offer
from sixes.table.room import SCREEN
from sixes.table.typed import Head, head
from sixes.text.messages import NOTHING, Language, Message, _, verbatim
from sixes.text.names import fold, one_line, tidy
from sixes.text.phrases import all_of, one_of

_URGENT = ("now", "chance")
_ANY_TIME = ("say", "roll", "oracle", "prompt", "journal")


class Hint(NamedTuple):
    text: str
    replaces: int  # so many of the last characters typed
    about: str


class Hints:
    """Good for one prompt: the offers are read once. With only the big screen's knowledge, it plays every seat."""

    def __init__(self, known: Known, commands: Mapping[str, Message], language: Language) -> None:
        self._known = known
        self._seat = None if known.me.id == SCREEN else known.me.id
        self._commands = commands
        self._language = language
        self._verbs = verbs_of(known.game)

    @cached_property
    def _offers(self) -> list[tuple[str | None, Offer]]:
        """Each with the character who would say it."""
        known, cast, found = self._known, self._known.cast(), []
        for seat in [known.me] if self._seat else known.seats.values():
            for offer in every_offer(known.as_seat(seat)):
                hero, verb = cast.get(offer.about or ""), self._verbs.get(offer.verb)
                if verb:
                    found.append((hero.id if hero and hero.seat == seat.id and not verb.gm else None, offer))
        return found

    def awaited(self) -> list[tuple[str, str]]:
        """What the game is asking, each with the words that would answer."""
        say = self._language.say
        answers: dict[str, list[str]] = {}
        for who, offer in self._offers:
            if offer.group in _URGENT and offer.prompt and (self._seat or not self._verbs[offer.verb].seats):
                words = dict.fromkeys(other.verb for _who, other in self._offers if offer.id in (other.id, other.under))
                name = f"{self._known.name_of(who)}: " if who else ""
                answers.setdefault(one_line(say(offer.prompt)), []).append(say(verbatim(name, one_of(words))))
        asked = [(question, "; ".join(lines)) for question, lines in answers.items()]
        if others := [each for each in self._known.waiting() if self._seat not in (None, each.seat)]:
            asked.append((say(_("Waiting for {all}.", all=all_of(owing(a.who, a.text) for a in others))), ""))
        return asked

    def following(self, typed: str) -> Iterator[Hint]:
        text = typed.lstrip()
        names = self._known.world.with_prepared().by_name()
        command, space, rest = text.partition(" ")
        start = head(self._known, text)
        if space and command.lower() in self._commands:
            titles = (handout.title for handout in self._known.papers().build()[0])
            listed = {"help": self._verbs, "read": titles}.get(command.lower(), names)
            yield from self._matching(rest, dict.fromkeys(listed, NOTHING))
        elif start and start.end < len(text):
            yield from self._after_verb(start, text[start.end :].lstrip())
        elif ":" in text and len(meant := shortened(text.rpartition(":")[0], names)) == 1:
            yield from self._matching(text.rpartition(":")[2].lstrip(), self._verbs_for(names[meant[0]].id))
        else:
            speakers = {f"{name}:": NOTHING for name, hero in names.items() if self._seat in (None, hero.seat)}
            yield from self._matching(text, {**speakers, **self._verbs_for(None), **self._commands})

    def _verbs_for(self, speaker: str | None) -> dict[str, Message]:
        """Those that are asked for come first, then those on offer."""
        offers = [offer for who, offer in self._offers if who == speaker or (self._seat and not speaker)]
        words = [offer.verb for offer in sorted(offers, key=lambda offer: offer.group not in _URGENT)]
        if not speaker and self._seat in (None, GM):
            words += [word for word, verb in self._verbs.items() if verb.gm or verb.seats]
        return {word: self._verbs[word].about for word in (*words, *_ANY_TIME)}

    def _after_verb(self, start: Head, rest: str) -> list[Hint]:
        keywords = [word for word in start.verb.takes if word not in (FIRST, THEN)]
        takes = start.verb.takes | ({"on": any_table} if start.verb.word == "roll" else {})  # as in every game
        clauses = [(FIRST, rest)]
        for word in re.finditer(r"(\w+)\s+|,\s*", rest):
            if not word[1] or word[1].lower() in takes:
                clauses.append(((word[1] or clauses[-1][0]).lower(), rest[word.end() :]))
        # Longest first, since a name such as Talk to Animals may hold a keyword.
        for keyword, typed in clauses:
            names = (
                self._names(start, takes[keyword], rest) if keyword in takes else dict.fromkeys(keywords[:1], NOTHING)
            )
            if found := self._matching(typed, names):
                return found
        if not typed:
            return []
        last = typed.rpartition(" ")[2]
        later = {word: NOTHING for word in keywords if word not in rest.lower().split()[:-1]}
        return self._matching(last, {**later, **self._names(start, takes.get(THEN, ()), rest)})

    def _names(self, start: Head, names: Names, rest: str) -> Mapping[str, Message]:
        world = self._known.world
        if callable(names):
            return names(world.with_prepared() if start.verb.upkeep else world, rest)
        return {
            world.name(choice.value) if choice.value in world.characters else choice.value: choice.hint
            for _who, offer in self._offers
            if names and offer.verb == start.verb.word and start.speaker in (None, offer.about)
            for field in offer.form_for(world, {}).fields
            if field.name in names
            for choice in field.choices
            if not isinstance(choice, Unspoken)
        }

    def _matching(self, typed: str, names: Mapping[str, Message]) -> list[Hint]:
        begun = fold(f"{typed}.")[:-1]  # the dot keeps a trailing space
        fitting = (name for name in names if name and fold(name).startswith(begun))
        return [Hint(tidy(name), len(typed), one_line(self._language.say(names[name]))) for name in fitting]
