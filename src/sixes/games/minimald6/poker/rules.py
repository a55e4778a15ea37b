"""A turn of poker, from the deal to the showdown."""

from collections.abc import Sequence
from itertools import starmap
from typing import Literal, Self, TypeAlias, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from sixes.dice.sources import Faces
from sixes.engine.event import Audience, Event
from sixes.engine.facts import Result, Roll, Side
from sixes.engine.story import BREAK, Pips, Story, names, only_one, stressed, verdict
from sixes.engine.verbs.characters import named
from sixes.engine.world import GM
from sixes.errors import Refused
from sixes.games.minimald6.checks import Check, Edges, by_the_gm, claimed, claims, pool_size, roll_check, stat_edge
from sixes.games.minimald6.poker import tactics
from sixes.games.minimald6.scenes import Ended, cast, keepers, not_now, scene_of, taking_part, with_scene
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Duty, Minimald6, Scene, Wording
from sixes.text.messages import NOTHING, Message, _, joined, ngettext, pgettext
from sixes.text.terms import with_terms

STAKE, MOST = 2, 6
State: TypeAlias = Literal["waiting", "dealt", "stayed", "passed", "caught", "broke", "left", "out"]
_DUTIES = {
    "waiting": Duty("deal", _("to roll a hand"), _("Roll for {name}"), _("Roll for my NPCs")),
    "dealt": Duty("stay", _("to stay or pass"), _("Stay for {name}"), _("My NPCs stay")),
}
_PLAYS = {
    "dealt": _("{name} rolls a hand."),
    "stayed": _("{name} stays."),
    "passed": _("{name} passes."),
    "left": _("{name} leaves the table."),
}
_CHEATING = _("Nobody saw the extra die."), _("Caught cheating!")
_WHY_NOT = {
    "waiting": _("{name} has not rolled a hand yet"),
    "dealt": _("{name} has already rolled a hand"),
    "stayed": _("{name} has already stayed"),
    "passed": _("{name} has already passed"),
    "caught": _("{name} was caught cheating this turn"),
    "broke": _("{name} is out of money"),
    "left": _("{name} has left the table"),
}


class Hand(Struct, frozen=True):
    faces: Faces
    cheated: bool
    only: Audience | None


class Cheat(Struct, frozen=True, omit_defaults=True):
    who: str
    turn: int
    claimed: tuple[str, ...] = ()
    caught: bool = False

    def owned_up(self) -> Message:
        if self.claimed:
            caught = _("{name} cheated in turn {turn}, with {edges}, and was caught.")
            unseen = _("{name} cheated in turn {turn}, with {edges}, and got away with it.")
        else:
            caught = _("{name} cheated in turn {turn}, and was caught.")
            unseen = _("{name} cheated in turn {turn}, and got away with it.")
        return (caught if self.caught else unseen).fill(turn=self.turn, edges=claims(self.claimed))


class Poker(Scene, frozen=True, kw_only=True):
    kind = "poker"
    says = Wording(
        start=_("Start a poker game"),
        too_few=_("A poker game takes at least two characters."),
        not_in_setting=_("{setting} has no poker games."),
        none_running=_("There is no poker game going on."),
        other_running=_("This is not a poker game"),
        # Translators: {why} is a sentence without its stop, and {awaited} is as in "Doc and Bart to roll a hand"
        waiting=_("{why}; the poker game is waiting for {awaited}."),
        not_in=_("{name} is not in the poker game"),
        out_of=_("{name} is out of the poker game"),
        dropped_out=_("{name} is out of the poker game."),
        mixed_npcs=_("My NPCs roll a hand, or stay"),
        end=_("End the poker game"),
        ended_by_gm=_("The GM ends the poker game."),
        over=_("The poker game is over."),
    )

    money: dict[str, int]
    states: dict[str, State]
    turn: int = 1
    hands: dict[str, Hand] = field(default_factory=dict)
    cheats: tuple[Cheat, ...] = ()
    showdown: "TurnEnded | None" = None
    deserted: bool = False  # someone went, and that left one player or none

    def playing(self) -> list[str]:
        return [who for who in self.members if self.money[who] and self.states[who] not in ("left", "out")]

    def in_play(self) -> list[str]:
        return [who for who in self.standing() if self.states[who] not in ("broke", "left")]

    def contenders(self) -> list[str]:
        """Those who may yet be in this turn's showdown."""
        return [who for who, state in self.states.items() if state in ("waiting", "dealt", "stayed")]

    def marked(self, who: str, state: State, paying: int = 0) -> Self:
        poker = replace(self, states={**self.states, who: state}, money={**self.money, who: self.money[who] - paying})
        return replace(poker, deserted=len(poker.playing()) < 2) if state in ("left", "out") else poker

    def without(self, who: str) -> Self:
        poker = super().without(who)
        return poker.marked(who, "out") if who in self.playing() else poker

    def moment(self) -> str:
        return f"{self.id}:{self.turn}"

    def awaited(self) -> dict[str, Duty]:
        return {who: _DUTIES[state] for who, state in self.states.items() if state in _DUTIES}

    def proceed(self, move: D6Move) -> None:
        refuse_own_dice(move, when=not self.awaited())
        if lost := [
            who for who, state in self.states.items() if state in ("dealt", "stayed") and who not in self.hands
        ]:
            move.record(HandsLost(tuple(lost)))
            return
        if not self.deserted:
            if self.awaited():
                return
            _showdown(move, self)
        if len(scene_of(move.world, Poker).playing()) < 2:
            _close(move, by_gm=False)

    def force(self, move: D6Move, hero: Sheet) -> None:
        if self.states[hero.id] == "waiting":
            deal(move, hero, forced=hero.seat != GM)
        else:
            choose(move, hero, "stayed", forced=hero.seat != GM)

    def play_npc(self, move: D6Move, hero: Sheet) -> None:
        world = move.public
        if not world.is_independent(hero):
            self.force(move, hero)
        elif self.states[hero.id] == "waiting":
            deal(move, hero, unseen=True)
        else:
            own = scene_of(move.world, Poker).hands[hero.id].faces
            pools = (pool_size(hand_edges(world, world.characters[who])) for who in self.contenders() if who != hero.id)
            stays = tactics.stays(own, pools, self.money[hero.id], int(world.options["showdown-loss"]))
            choose(move, hero, "stayed" if stays else "passed")

    def end(self, move: D6Move) -> None:
        _close(move, by_gm=True)


class PokerBegan(Event[Minimald6], frozen=True, tag="poker.began"):
    id: str
    members: tuple[str, ...]
    stake: int

    def apply(self, state: Minimald6) -> Minimald6:
        money = dict.fromkeys(self.members, self.stake)
        states: dict[str, State] = dict.fromkeys(self.members, "waiting")
        return with_scene(state, Poker(id=self.id, members=self.members, money=money, states=states))

    def tell(self, state: Minimald6) -> Story:
        said = ngettext(
            "{names} sit down to poker, with {n} money each.",
            "{names} sit down to poker, with {n} money each.",
            self.stake,
        )
        yield said.fill(names=names(map(state.name, self.members)))


class Played(Event[Minimald6], frozen=True, tag="poker.played"):
    """A move as the others see it. A hand that was cheated for looks like any other."""

    routine = True
    undo = "final"
    who: str
    state: State
    paying: int = 0
    forced: bool = False

    def apply(self, state: Minimald6) -> Minimald6:
        return with_scene(state, scene_of(state, Poker).marked(self.who, self.state, self.paying))

    def tell(self, state: Minimald6) -> Story:
        return _PLAYS[self.state].fill(name=named(state, self.who)), self._price(state), by_the_gm(self.forced)

    def _price(self, state: Minimald6) -> Message:
        left = scene_of(state, Poker).money[self.who] - self.paying
        broke = stressed(_("That costs {cost}, {start}and they are broke.{end}"), "bad")
        said = _("That costs {cost}, leaving {left}.", left=left) if left else broke
        return said.fill(cost=self.paying) if self.paying else NOTHING


E = TypeVar("E", bound="Caught | HandRolled")


def _with_cheat(event: E, hero: Sheet) -> E:
    if not (event.check and event.cheat):
        return event
    return replace(event, check=event.check.recognised(hero), cheat=with_terms(event.cheat, claimed=hero.specials))


class Caught(Played, frozen=True, kw_only=True, tag="poker.caught"):
    routine = False

    check: Check
    cheat: Cheat

    def recognised(self, state: Minimald6) -> Self:
        return _with_cheat(self, state.characters[self.who])

    def apply(self, state: Minimald6) -> Minimald6:
        poker = scene_of(super().apply(state), Poker)
        return with_scene(state, poker, cheats=(*poker.cheats, self.cheat))

    def facts(self, state: Minimald6) -> Roll:
        return self.check.facts(
            state.characters[self.who], _CHEATING, pgettext("kind of roll", "Cheat"), self._price(state), casual=True
        )

    def tell(self, state: Minimald6) -> Story:
        yield _("{name} tries something under the table.", name=named(state, self.who))
        yield from (*self.check.story(_CHEATING), _("It counts as a pass."), self._price(state))


class HandRolled(Event[Minimald6], frozen=True, tag="poker.hand"):
    routine = True
    undo = "final"
    who: str
    faces: Faces
    check: Check | None = None
    cheat: Cheat | None = None

    def recognised(self, state: Minimald6) -> Self:
        return _with_cheat(self, state.characters[self.who])

    def apply(self, state: Minimald6) -> Minimald6:
        poker = scene_of(state, Poker)
        hands = {**poker.hands, self.who: Hand(self.faces, bool(self.cheat), self.only)}
        return with_scene(state, poker, hands=hands, cheats=poker.cheats + ((self.cheat,) if self.cheat else ()))

    def facts(self, state: Minimald6) -> Roll:
        return Roll((Side.of(state.characters[self.who], self.faces),), casual=True)

    def tell(self, state: Minimald6) -> Story:
        yield _("{name}'s hand is {hand}.", name=named(state, self.who), hand=only_one(self.faces, max(self.faces)))
        if self.check:
            yield from (_("The cheat:"), *self.check.story(_CHEATING))


class HandsLost(Event[Minimald6], frozen=True, tag="poker.hands-lost"):
    """An export leaves out players' hands."""

    bookkeeping = True
    undo = "final"
    players: tuple[str, ...]

    def apply(self, state: Minimald6) -> Minimald6:
        poker = scene_of(state, Poker)
        return with_scene(state, poker, states=poker.states | dict.fromkeys(self.players, "waiting"))

    def tell(self, state: Minimald6) -> Story:
        players = names(map(state.name, self.players))
        yield _("Hidden hands do not travel with a table. Still to roll one: {names}.", names=players)


class Rerolled(Event[Minimald6], frozen=True, tag="poker.rerolled"):
    routine = True

    who: str
    faces: Faces

    def facts(self, state: Minimald6) -> Roll:
        return Roll((Side.of(state.characters[self.who], self.faces),), casual=True)

    def tell(self, state: Minimald6) -> Story:
        hand = only_one(self.faces, max(self.faces))
        yield _("{name}'s hand is rerolled: {hand}.", name=named(state, self.who), hand=hand)


class TurnEnded(Event[Minimald6], frozen=True, tag="poker.showdown"):
    turn: int
    rounds: tuple[dict[str, int], ...]  # the highest dice shown
    winner: str | None
    money: dict[str, int]

    def apply(self, state: Minimald6) -> Minimald6:
        poker = scene_of(state, Poker)
        states = {
            who: was if was in ("left", "out") else "waiting" if self.money[who] else "broke"
            for who, was in poker.states.items()
        }
        poker = replace(poker, money=self.money, states=states, hands={}, showdown=self)
        return with_scene(state, poker, turn=self.turn + (len(poker.playing()) > 1))

    def facts(self, state: Minimald6) -> Roll | None:
        def side(who: str, face: int) -> Side:
            result: Result = "won" if who == self.winner else "lost" if self.winner else "mixed"
            return Side.of(state.characters[who], (face,), result)

        return Roll(tuple(starmap(side, self.rounds[-1].items())), casual=True) if self.rounds else None

    def tell(self, state: Minimald6) -> Story:
        for at, shown in enumerate(self.rounds):
            dice = joined(piece for who, face in shown.items() for piece in (named(state, who), Pips((face,))))
            yield from ((_("A tie, so they reroll: {dice}") if at else _("Showdown: {dice}")).fill(dice=dice), BREAK)
        if self.winner:
            won = _("{name} wins the turn.") if self.rounds else _("{name} wins the turn, unseen.")
            yield verdict(won.fill(name=state.name(self.winner)), "good")
        else:
            yield verdict(_("Another tie: the turn is skipped.") if self.rounds else _("Nobody stayed."), "mixed")
        purses = (
            joined((state.name(who), str(left) if left else pgettext("a poker player, of any gender", "broke")))
            for who, left in self.money.items()
        )
        yield _("Money: {purses}.", purses=joined(purses, ", "))


class Closed(Ended, frozen=True, tag="poker.closed"):
    winner: str | None = None
    cheats: tuple[Cheat, ...] = ()

    def recognised(self, state: Minimald6) -> Self:
        return with_terms(self, cheats=scene_of(state, Poker).cheats)

    def tell(self, state: Minimald6) -> Story:
        yield from super().tell(state)
        if self.winner:
            yield verdict(_("{name} is the last one at the table.", name=state.name(self.winner)), "good")
        for cheat in self.cheats:
            yield from (BREAK, cheat.owned_up().fill(name=named(state, cheat.who)))


def refuse_own_dice(move: D6Move, *, when: bool = True) -> None:
    if when and move.own_dice:
        raise Refused(_("Poker takes no dice of your own, since even their number would give a secret away."))


def hand_edges(world: Minimald6, hero: Sheet) -> Edges:
    """Of the stats that poker calls on, the higher counts."""
    return stat_edge(hero, max(world.pack.poker.hand, key=hero.stats.__getitem__)) if world.pack.poker else ()


def cheat_edges(world: Minimald6, hero: Sheet, words: Sequence[str]) -> Edges:
    return stat_edge(hero, world.options["cheat-stat"]) + claimed(words)


def sole_highest(shown: dict[str, int]) -> str | None:
    best = [who for who, face in shown.items() if face == max(shown.values())]
    return best[0] if len(best) == 1 else None


def start_poker(move: D6Move, heroes: Sequence[Sheet]) -> None:
    move.record(PokerBegan(move.new_id(), cast(move.world, Poker, heroes), STAKE))


def _at(move: D6Move, hero: Sheet, state: State) -> Poker:
    refuse_own_dice(move)
    poker = taking_part(move.world, Poker, hero)
    if poker.states[hero.id] != state:
        raise not_now(move.world, poker, _WHY_NOT[poker.states[hero.id]].fill(name=hero.name))
    return poker


def deal(
    move: D6Move, hero: Sheet, cheating: Sequence[str] | None = None, *, forced: bool = False, unseen: bool = False
) -> None:
    """`cheating` is None for an honest hand, and otherwise the edges claimed."""
    poker = _at(move, hero, "waiting")
    check = cheat = None
    if cheating is not None:
        check = roll_check(move, cheat_edges(move.world, hero, cheating))
        cheat = Cheat(hero.id, poker.turn, tuple(cheating), caught=not check.success)
        if cheat.caught:
            move.record(Caught(hero.id, "caught", 1, check=check, cheat=cheat))
            return
    faces = move.dice.roll(pool_size(hand_edges(move.world, hero)) + bool(cheat))
    move.record(Played(hero.id, "dealt", forced=forced))
    move.record(HandRolled(hero.id, faces, check, cheat, only=keepers(hero, unseen)))


def choose(move: D6Move, hero: Sheet, choice: Literal["stayed", "passed"], *, forced: bool = False) -> None:
    _at(move, hero, "dealt")
    move.record(Played(hero.id, choice, int(choice == "passed"), forced))


def leave(move: D6Move, hero: Sheet) -> None:
    _at(move, hero, "waiting")
    move.record(Played(hero.id, "left"))


def _showdown(move: D6Move, poker: Poker) -> None:
    stayers = [who for who in poker.members if poker.states[who] == "stayed"]
    rounds = []
    winner = stayers[0] if stayers else None
    if len(stayers) > 1:
        rounds.append({who: max(poker.hands[who].faces) for who in stayers})
        if sole_highest(rounds[0]) is None:
            rerolls = {who: move.dice.roll(len(poker.hands[who].faces)) for who in stayers}
            for who, faces in rerolls.items():
                move.record(Rerolled(who, faces, only=poker.hands[who].only))
            rounds.append({who: max(faces) for who, faces in rerolls.items()})
        winner = sole_highest(rounds[-1])
    money = dict(poker.money)
    for who in stayers if winner else ():
        change = 1 if who == winner else -int(move.world.options["showdown-loss"])
        money[who] = max(0, min(MOST, money[who] + change))
    move.record(TurnEnded(poker.turn, tuple(rounds), winner, money))


def last_at_the_table(poker: Poker) -> str | None:
    playing = poker.playing()
    return playing[0] if len(playing) == 1 else None


def _close(move: D6Move, *, by_gm: bool) -> None:
    poker = scene_of(move.world, Poker)
    move.record(Closed(by_gm, last_at_the_table(poker), poker.cheats))
