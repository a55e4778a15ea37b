"""Lines and offers at poker."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from sixes.dice.odds import Odds, percent
from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Fetched, Field, Form, Offer, form, upon
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import for_speaker
from sixes.games.minimald6 import forms, odds, staging
from sixes.games.minimald6.checks import pool_size
from sixes.games.minimald6.forms import WITH_EDGES, edge_words, short
from sixes.games.minimald6.odds import Holding
from sixes.games.minimald6.poker import rules
from sixes.games.minimald6.poker.rules import Poker
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.messages import Message, _, joined, ngettext, verbatim

_stay, _pass = partial(rules.choose, choice="stayed"), partial(rules.choose, choice="passed")


def _read_deal(move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    rules.deal(move, hero, forms.read_edges(hero, line) if line.skip("cheating") else None)


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("poker", _("poker A, B"), _("Start a poker game."), partial(staging.read_start, rules.start_poker),
         {FIRST: ("who",)}, gm=True),
    Verb("deal", _("deal [cheating [with EDGE, ...]]"), _("Roll your hidden hand."), _read_deal,
         {"cheating": (), **WITH_EDGES}, secret=True),
    Verb("stay", _("stay"), _("Stay for the showdown."), for_speaker(_stay)),
    Verb("pass", _("pass"), _("Pay 1 money, and sit out the showdown."), for_speaker(_pass)),
    Verb("leave", _("leave"), _("Leave the poker table, before rolling a hand."), for_speaker(rules.leave)),
)  # fmt: skip


class _Hands:
    """Those still in this turn. A hand that is not known is taken to be honest."""

    def __init__(self, world: Minimald6, poker: Poker) -> None:
        def holding(who: str) -> Holding:
            if hand := poker.hands.get(who):
                return Holding(len(hand.faces), max(hand.faces))
            return Holding(pool_size(rules.hand_edges(world, world.characters[who])))

        self._of = {who: holding(who) for who in poker.contenders()}
        self._kinds = Counter(self._of.values())

    def at_showdown(self, who: str, extra_dice: int = 0) -> Odds:
        mine = self._of[who]
        return odds.showdown(mine._replace(pool=mine.pool + extra_dice), self._kinds - Counter([mine]))

    def chances(self, who: str) -> Message:
        if len(self._of) == 1:
            return _("Nobody else is still in, so staying wins.")
        chances = self.at_showdown(who)
        return _("{win} to win, {lose} to lose, if all stay.", win=percent(chances.win), lose=percent(chances.lose))


def _to_deal(world: Minimald6, poker: Poker, hero: Sheet, hands: _Hands) -> Iterator[Offer]:
    def honest(answers: Answers) -> Form:
        pool = _("Best of {pool}.", pool=forms.pool_text(rules.hand_edges(world, hero)))
        return form(summary=joined((pool, hands.chances(hero.id))))

    def cheating(answers: Answers) -> Form:
        edges = rules.cheat_edges(world, hero, edge_words(hero, answers))
        plain, helped = (percent(hands.at_showdown(hero.id, extra).win) for extra in (0, 1))
        summary = (
            forms.pool_summary(_("{chance} to sneak an extra die, on {pool}."), edges),
            _("With it, {helped} to win, up from {honest}.", helped=helped, honest=plain),
            _("If caught, you pay 1 and sit out."),
        )
        return form(*forms.edge_fields(hero), summary=joined(summary))

    def cheat(move: D6Move, answers: Answers) -> None:
        rules.deal(move, hero, edge_words(hero, answers))

    who, id, group = hero.id, staging.offer_id(poker, hero), staging.group_for(world, hero)
    crowded = staging.is_crowded(poker, hero)
    hand = forms.fetched_if(crowded, honest, live=False)
    prompt = ngettext("Turn {turn}: {name} has {n} money.", "Turn {turn}: {name} has {n} money.", poker.money[who])
    prompt = prompt.fill(turn=poker.turn, name=short(hero.name))
    yield (main := Offer(id, "deal", _("Roll a hand"), group, upon(who, rules.deal), hand, prompt, who, secret=True))
    yield main.instead("cheat", "deal", _("Cheat"), cheat, forms.fetched_if(crowded, cheating))
    if not crowded:
        sure = _("Leave the game for good?")
        yield main.instead("leave", "leave", _("Leave the table"), upon(who, rules.leave), confirm=sure)


def _to_thin_out(poker: Poker, crowd: list[Sheet]) -> Offer:
    """One form for a crowd, in place of a button for each."""

    def leave(move: D6Move, answers: Answers) -> None:
        for hero in staging.chosen(move, answers):
            rules.leave(move, hero)

    def fields(world: Minimald6, answers: Answers) -> Form:
        who = Field("who", _("Who leaves?"), "many", tuple(Choice(hero.id, verbatim(hero.name)) for hero in crowd))
        return form(who, summary=_("They leave the game for good."))

    return Offer(f"leave:{poker.moment()}", "leave", _("Have NPCs leave"), "scene", leave, Fetched(fields))


def _to_stay(world: Minimald6, poker: Poker, hero: Sheet, hands: _Hands) -> Iterator[Offer]:
    price = _("Losing costs {loss}, passing 1.", loss=world.options["showdown-loss"])
    stakes = form(summary=joined((hands.chances(hero.id), price)))
    id, prompt = f"{staging.offer_id(poker, hero)}:stay", _("Does {name} stay?", name=short(hero.name))
    # The choice is open, but it is made with the hand in sight.
    group, stay = staging.group_for(world, hero), upon(hero.id, _stay)
    yield (main := Offer(id, "stay", _("Stay"), group, stay, stakes, prompt, hero.id, secret=True))
    yield main.instead("pass", "pass", _("Pass"), upon(hero.id, _pass))


def offers(world: Minimald6, poker: Poker, seat: str, heroes: list[Sheet]) -> Iterator[Offer]:
    hands = _Hands(world, poker)
    for hero in heroes:
        if poker.states[hero.id] == "waiting":
            yield from _to_deal(world, poker, hero, hands)
        elif poker.states[hero.id] == "dealt":
            yield from _to_stay(world, poker, hero, hands)
    if crowd := [hero for hero in heroes if staging.is_crowded(poker, hero) and poker.states[hero.id] == "waiting"]:
        yield _to_thin_out(poker, crowd)


def to_start(up: staging.Cast, options: dict[str, str]) -> Iterator[Offer]:
    def start(move: D6Move, answers: Answers) -> None:
        rules.start_poker(move, staging.chosen(move, answers))

    yield staging.to_start(Poker, start, up, usual=6)
