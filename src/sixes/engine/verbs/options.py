"""Table options."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from sixes.engine.line import Line
from sixes.engine.move import Event, Move
from sixes.engine.offers import Answers, Field, Offer, choices, form
from sixes.engine.story import Name, Story
from sixes.engine.world import Option, World
from sixes.errors import Refused
from sixes.text.names import fold
from sixes.words import listed, quoted


class Ruled(Event[World[Any]], frozen=True, tag="rule"):
    bookkeeping = True

    option: str
    value: str

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, options={**state.options, self.option: self.value})

    def tell(self, state: World[Any]) -> Story:
        label = next(option.label for option in state.rules if option.name == self.option)
        return [f"The GM sets {quoted(label)} to ", Name(self.value), "."]


def checked_value(option: Option, value: str) -> str:
    for allowed in option.values:
        if fold(allowed) == fold(value):
            return allowed
    values = option.values
    known = f"{values[0]} to {values[-1]}" if len(values) > 12 and values[0].isdigit() else listed(values, "or")
    raise Refused(f"The option {option.name} can be {known}, not {quoted(value)}.")


def set_option(move: Move[Any], option: Option, value: str) -> None:
    if reason := move.world.locked().get(option.name):
        raise Refused(reason)
    move.record(Ruled(option.name, checked_value(option, move.world.spelling(option.name, value))))


def read_rule(move: Move[Any], line: Line) -> None:
    rules: dict[str, Option] = {option.name: option for option in move.world.rules}
    spaced = {name.replace("-", " "): option for name, option in rules.items()}
    if any(fold(line.ahead()).startswith(f"{name} ") for name in spaced):
        option = line.pick_first(spaced, "table option")
    else:
        option = line.pick_first(rules, "table option")
    if not line:
        raise line.confused(f"It does not say what to set {option.name} to")
    set_option(move, option, line.rest())


def _answer(option: Option, move: Move[Any], answers: Answers) -> None:
    set_option(move, option, answers.text("value"))


def offers(rules: tuple[Option, ...], options: dict[str, str], locked: tuple[str, ...]) -> Iterator[Offer]:
    for option in rules:
        if option.name not in locked:
            now = options[option.name]
            shown = option.values[:6] if now in option.values[:6] else (*option.values[:6], now)
            value = Field("value", option.label, "one", choices(shown), now, instant=True)
            run = partial(_answer, option)
            yield Offer(f"rule:{option.name}", "rule", option.label, "rules", run, form(value), option.about)
