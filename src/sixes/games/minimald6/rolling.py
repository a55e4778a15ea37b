"""Checks outside a scene: rolling one, asked for or not."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self, TypeAlias

from msgspec.structs import replace

from sixes.engine.actions import trying, unquoted
from sixes.engine.event import Event
from sixes.engine.facts import Roll
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Form, Offer, Unspoken, form, risky
from sixes.engine.story import Name, Story
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import named
from sixes.engine.verbs.free_rolls import is_free_roll, read_free_roll
from sixes.engine.world import GM
from sixes.games.minimald6 import checks, forms
from sixes.games.minimald6.checks import Check, Dilemma, Edges
from sixes.games.minimald6.forms import WITH_EDGES, edge_words, read_edges, short
from sixes.games.minimald6.sheet import Request, Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import Message, _, pgettext, verbatim
from sixes.text.terms import as_in, derived, spaced

Terms: TypeAlias = tuple[str | None, list[str], str]  # the stat, edges and action
NO_STAT = "-"
_VERDICTS = _("Success!"), _("Failure.")


class Checked(Event[Minimald6], frozen=True, tag="d6.checked"):
    who: str
    check: Check
    stat: str | None = None
    action: str = ""
    dilemma: Dilemma | None = None
    asked: bool = False
    forced: bool = False

    def recognised(self, state: Minimald6) -> Self:
        hero = state.characters[self.who]
        return replace(self, check=self.check.recognised(hero), stat=as_in(self.stat, hero.stats))

    def apply(self, state: Minimald6) -> Minimald6:
        if not self.asked:
            return state
        if group := state.group_awaiting(self.who):
            state = replace(state, group_check=replace(group, rolled=group.rolled | {self.who}))
        return state.amend(self.who, asked=None)

    def rollers(self) -> tuple[str, ...]:
        return (self.who,)

    def facts(self, state: Minimald6) -> Roll:
        hero, after = state.characters[self.who], (checks.trouble(self.dilemma), checks.by_the_gm(self.forced))
        group = state.group_awaiting(self.who) if self.asked else None
        id = group.roll_id(self.who) if group else ""
        return self.check.facts(hero, _VERDICTS, verbatim(self.stat), *after, action=unquoted(self.action), id=id)

    def tell(self, state: Minimald6) -> Story:
        said = trying(self.action, _("{name} rolls {stat} to {action}."), _("{name} rolls {stat}."))
        if not self.stat:
            said = trying(self.action, _("{name} rolls a check to {action}."), _("{name} rolls a check."))
        yield said.fill(name=named(state, self.who), stat=self.stat)
        yield from self.check.story(_VERDICTS)
        yield from self.dilemma.story() if self.dilemma else ()
        yield checks.by_the_gm(self.forced)


def asking(name: Message | Name | str, request: Request) -> Message:
    said = trying(
        request.action,
        # Translators: {check} is "a check" or "a check on {stat}". {name} may be several, and {action} is a bare verb
        _("The GM asks {name} for {check} to {action}."),
        _("The GM asks {name} for {check}."),
    )
    if request.edges:
        said = trying(
            request.action,
            _("The GM asks {name} for {check}, with {edges}, to {action}."),
            _("The GM asks {name} for {check}, with {edges}."),
        )
    wanted = _("a check on {stat}", stat=request.stat) if request.stat else _("a check")
    return said.fill(name=name, check=wanted, edges=checks.claims(request.edges))


def check_edges(hero: Sheet, stat: str | None, words: Sequence[str], request: Request | None) -> Edges:
    return checks.stat_edge(hero, stat) + checks.claimed((*words, *(request.edges if request else ())))


def check(
    move: D6Move, hero: Sheet, stat: str | None, words: Sequence[str], action: str, *, forced: bool = False
) -> None:
    """It answers the GM's request, unless it is on some other stat than they asked for."""
    request = hero.asked if hero.asked and (None in (stat, hero.asked.stat) or stat == hero.asked.stat) else None
    if request:
        stat, action = stat or request.stat, action or request.action
    rolled = checks.roll_check(move, check_edges(hero, stat, words, request))
    move.record(Checked(hero.id, rolled, stat, action, checks.roll_dilemma(move), bool(request), forced))


def force(move: D6Move, hero: Sheet) -> None:
    check(move, hero, None, (), "", forced=True)


def read_terms(world: Minimald6, edges: Callable[[Line], list[str]], line: Line) -> Terms:
    stat = None
    if line and not line.sees("with", "to"):
        stat = line.pick(world.pack.stats_by_name(), pgettext("what is sought", "stat"), ("with", "to"))
    return stat, edges(line), line.rest() if line.skip("to") else ""


def _read_roll(move: D6Move, line: Line) -> None:
    if is_free_roll(line) and not line.starts_with(move.world.pack.stats_by_name(), ("with", "to")):
        read_free_roll(move, line)
    else:
        hero = move.hero(move.world)
        check(move, hero, *read_terms(move.world, lambda rest: read_edges(hero, rest, "to"), line))


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("roll", _("roll [STAT] [with EDGE, ...] [to ACTION]"), _("Make a check. Also: roll 3d6+1, or roll on TABLE."),
         _read_roll, {FIRST: ("stat",), **WITH_EDGES, "to": ()}),
)  # fmt: skip


def answered_terms(hero: Sheet, answers: Answers) -> Terms:
    stat = answers.exact("stat")
    return stat if stat in hero.stats else None, edge_words(hero, answers), answers.action()


def stat_field(hero: Sheet, words: list[str]) -> Field:
    def choice(stat: str | None, label: Message, kind: type[Choice] = Choice) -> Choice:
        pool = checks.pool_size(check_edges(hero, stat, words, hero.asked))
        return risky(stat or NO_STAT, label, checks.chance(pool), kind)

    stats = (choice(stat, verbatim(spaced(derived(str.capitalize, stat), score))) for stat, score in hero.stats.items())
    return Field("stat", _("Stat"), "one", (*stats, choice(None, pgettext("stat", "None"), Unspoken)), NO_STAT)


def to_check(hero: Sheet) -> Iterator[Offer]:
    request = hero.asked

    def fields(answers: Answers) -> Form:
        picked, words = answers.exact("stat"), edge_words(hero, answers)
        stat = (request and request.stat) or (picked if picked in hero.stats else None)
        summary = forms.pool_summary(_("{chance} to succeed, on {pool}."), check_edges(hero, stat, words, request))
        if request:
            return form(None if request.stat else stat_field(hero, words), forms.specials_field(hero), summary=summary)
        action = forms.action_field(_("What do you try to do?"))
        return form(stat_field(hero, words), action, *forms.edge_fields(hero), summary=summary)

    def roll(move: D6Move, answers: Answers) -> None:
        check(move, hero, *answered_terms(hero, answers))

    if request:
        prompt = asking(short(hero.name), request)
        yield Offer(f"roll:{hero.id}:{request.id}", "roll", _("Roll"), "now", roll, fields, prompt, hero.id, rolls=True)
    else:
        usual = forms.fetched_if(hero.seat == GM, fields)
        yield Offer(f"roll:{hero.id}", "roll", _("Roll"), "play", roll, usual, about=hero.id, rolls=True)
