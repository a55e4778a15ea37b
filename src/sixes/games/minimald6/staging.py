"""What the offers and views of every kind of scene share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from sixes.engine.line import Line
from sixes.engine.offers import Answers, Choice, Field, Group, Offer, Run, form
from sixes.engine.world import GM
from sixes.games.minimald6.forms import short
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6, Scene
from sixes.text.messages import Message, _, joined, pgettext, verbatim

Start = Callable[[D6Move, Sequence[Sheet]], None]
CROWD = 12  # with more in a scene, the GM's forms are fetched, since each NPC's may list all the others


class Candidate(NamedTuple):
    """As little of a sheet as a form needs, so that other changes to it do not rebuild the form."""

    id: str
    name: str
    npc: bool


Cast = tuple[Candidate, ...]


class SceneView(Struct, frozen=True, tag_field="kind"):
    id: str
    over: bool

    def draw(self) -> Message:
        """How it stands, in a line."""
        raise NotImplementedError


def roster(members: Iterable[tuple[str, Iterable[Message]]]) -> Message:
    states = ((name, joined(facts, ", ")) for name, facts in members)
    return joined((_("{name} ({state})", name=name, state=state) if state else name for name, state in states), " · ")


def lineup(title: Message, members: Iterable[tuple[str, Iterable[Message]]]) -> Message:
    return _("{title}: {members}", title=title, members=roster(members))


def those_up(world: Minimald6) -> Cast:
    return tuple(Candidate(hero.id, hero.name, hero.npc) for hero in world.characters.values() if hero.health)


def as_choices(cast: Iterable[Candidate]) -> tuple[Choice, ...]:
    return tuple(Choice(each.id, verbatim(short(each.name))) for each in cast)


def runs(world: Minimald6, seat: str, who: str) -> bool:
    """A seat that has handed a character on remembers its secret, but is not shown it as if it still held."""
    return who in world.characters and world.characters[who].seat == seat


def offer_id(scene: Scene, hero: Sheet) -> str:
    return f"scene:{scene.moment()}:{hero.id}"


def group_for(world: Minimald6, hero: Sheet) -> Group:
    """The GM's are mere chances while one button plays them all."""
    return "chance" if hero.seat == GM and not world.has_independent_npcs() else "now"


def is_crowded(scene: Scene, hero: Sheet) -> bool:
    return hero.seat == GM and len(scene.members) > CROWD


def read_start(start: Start, move: D6Move, line: Line) -> None:
    start(move, line.pick_several(move.world.by_name(), pgettext("what is sought", "character")))


def chosen(move: D6Move, answers: Answers) -> list[Sheet]:
    return [move.world.characters[who] for who in answers.many("who")]


def who_field(up: Cast, ticked: Cast) -> Field:
    return Field("who", _("Who is in it?"), "many", as_choices(up), tuple(each.id for each in ticked), least=2)


def to_start(kind: type[Scene], run: Run, up: Cast, *, usual: int) -> Offer:
    """With no more than the `usual` number all start ticked, since it is quicker to untick those who sit out."""
    who = who_field(up, up if len(up) <= usual else ())
    return Offer(kind.kind, kind.kind, kind.says.start, "tools", run, form(who))
