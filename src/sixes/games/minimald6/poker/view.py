"""A poker game, as a view shows it."""

from collections.abc import Iterator

from msgspec import Struct

from sixes.dice.sources import Faces
from sixes.engine.story import Pips
from sixes.games.minimald6.poker.rules import Poker, State, last_at_the_table
from sixes.games.minimald6.staging import SceneView, lineup, runs
from sixes.games.minimald6.state import Minimald6
from sixes.text.messages import NOTHING, Message, _, ngettext, pgettext

_STATES: dict[State, Message] = {
    "waiting": NOTHING,
    "dealt": pgettext("a poker player, of any gender", "dealt"),
    "stayed": pgettext("a poker player, of any gender", "stayed"),
    "passed": pgettext("a poker player, of any gender", "passed"),
    "caught": pgettext("a poker player, of any gender", "caught"),
    "broke": pgettext("a poker player, of any gender", "broke"),
    "left": pgettext("a poker player, of any gender", "left"),
    "out": pgettext("a poker player, of any gender", "out"),
}


class Gambler(Struct, frozen=True):
    id: str
    name: str
    money: int
    state: State
    hand: Faces | None
    cheated: bool

    def draw(self) -> Iterator[Message]:
        # Translators: {n} is the number on their Money Die, from 0 to 6
        yield from (ngettext("{n} money", "{n} money", self.money), _STATES[self.state])
        if self.hand:
            yield _("holds {hand}", hand=Pips(self.hand))


class Showdown(Struct, frozen=True):
    turn: int
    rounds: list[dict[str, int]]  # each name's highest die, with a second round after a tie
    winner: str | None


class PokerView(SceneView, frozen=True, tag="poker"):
    turn: int
    money: dict[str, int]
    winner: str | None  # the last one at the table
    players: list[Gambler]
    showdown: Showdown | None  # the last turn's

    def draw(self) -> Message:
        return lineup(_("Poker, turn {turn}", turn=self.turn), ((each.name, each.draw()) for each in self.players))


def view(world: Minimald6, poker: Poker, seat: str) -> PokerView:
    def gambler(who: str) -> Gambler:
        hand = poker.hands.get(who) if runs(world, seat, who) else None
        faces, cheated = (hand.faces, hand.cheated) if hand else (None, False)
        return Gambler(who, world.name(who), poker.money[who], poker.states[who], faces, cheated)

    def by_name(numbers: dict[str, int]) -> dict[str, int]:
        return {world.name(who): number for who, number in numbers.items()}

    winner, showdown = last_at_the_table(poker) if poker.over else None, None
    if last := poker.showdown:
        showdown = Showdown(last.turn, list(map(by_name, last.rounds)), last.winner and world.name(last.winner))
    players = list(map(gambler, poker.members))
    return PokerView(
        poker.id, poker.over, poker.turn, by_name(poker.money), winner and world.name(winner), players, showdown
    )
