"""Table options."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from sixes.engine.event import Event
from sixes.engine.line import Line
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Field, Offer, choices, form
from sixes.engine.story import Name, Story
from sixes.engine.verb import FIRST, THEN, Verb
from sixes.engine.world import Option, World
from sixes.errors import Refused
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import fold
from sixes.text.phrases import one_of, quoted
from sixes.text.terms import as_in, as_typed


class Ruled(Event[Any], frozen=True, tag="rule"):
    bookkeeping = True

    option: str
    value: str

    def apply(self, state: World[Any]) -> World[Any]:
        return replace(state, options={**state.options, self.option: self.value})

    def tell(self, state: World[Any]) -> Story:
        rule = next(option for option in state.rules if option.name == self.option)
        yield _("The GM sets “{option}” to {value}.", option=rule.label, value=Name(as_in(self.value, rule.values)))


def checked_value(option: Option, value: str) -> str:
    values = option.values
    for allowed in values:
        if fold(allowed) == fold(value):
            return allowed
    if len(values) > 12 and values[0].isdigit():
        problem = _("The option {name} can be {least} to {most}, not {value}.", least=values[0], most=values[-1])
    else:
        problem = _("The option {name} can be {values}, not {value}.", values=one_of(map(as_typed, values)))
    raise Refused(problem.fill(name=option.name, value=quoted(value)))


def set_option(move: Move[Any], option: Option, value: str) -> None:
    if reason := move.world.locked().get(option.name):
        raise Refused(reason)
    move.record(Ruled(option.name, checked_value(option, move.world.spelling(option.name, value))))


def _read(move: Move[Any], line: Line) -> None:
    rules: dict[str, Option] = {option.name: option for option in move.world.rules}
    first = fold(line.ahead()).partition(" ")[0]
    rules = {name: option for name, option in rules.items() if first and option.short == first} or rules
    spaced = {name.replace("-", " "): option for name, option in rules.items()}
    is_spaced = any(fold(line.ahead()).startswith(f"{name} ") for name in spaced)
    option = line.pick_first(spaced if is_spaced else rules, pgettext("what is sought", "table option"))
    if not line:
        raise line.confused(_("It does not say what to set {name} to", name=option.name))
    set_option(move, option, line.rest())


def _names(world: World[Any], rest: str) -> Mapping[str, Message]:
    return {option.name: option.label for option in world.rules}


def _values(world: World[Any], rest: str) -> Mapping[str, Message]:
    named = fold(rest).partition(" ")[0]
    return {value: NOTHING for option in world.rules if option.name == named for value in option.values}


VERB = Verb("rule", _("rule OPTION VALUE"), _("Set a table option."), _read, {FIRST: _names, THEN: _values}, gm=True)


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
