"""A sheet laid out for a reader, and drawn for a fixed-width font."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sixes.engine.world import Character
from sixes.text.messages import Message, _, joined
from sixes.text.names import tidy
from sixes.text.terms import derived

_DEEPEST = 12  # a longer chain of skills is indented no further, so that it still fits

Words = Message | str  # a string is a user's own


class Branch(NamedTuple):
    name: str
    level: int
    parent: str | None
    origin: Words


class Drawing(NamedTuple):
    """Users' words are as typed, so a medium with markup must escape them."""

    name: Message
    facts: Message  # the rest of the heading
    tree: Sequence[Branch]
    rows: list[tuple[Message, Message]]  # a label, and what it lists

    def text(self) -> Message:
        rows = (_("{label}: {items}", label=label, items=items) for label, items in self.rows)
        return joined([joined([self.name, self.facts], " · "), *_tree_lines(self.tree), *rows], "\n  ")


def _tidied(items: Iterable[Words], between: str = ", ") -> Message:
    return joined((derived(tidy, item) if isinstance(item, str) else item for item in items), between)


def plain_drawing(
    hero: Character,
    facts: Iterable[Words] = (),
    lists: Iterable[tuple[Message, Sequence[Words]]] = (),
    tree: Sequence[Branch] = (),
    equipment: Sequence[str] = (),
) -> Drawing:
    """What every character has, round what the game adds. Empty facts and lists are left out."""
    lists = [*lists, (_("Gear"), [*equipment, *hero.gear]), *((_("Note"), [note]) for note in hero.notes)]
    rows = [(label, listed) for label, items in lists if (listed := _tidied(items))]
    heading = _tidied([_("NPC") if hero.npc else "", *facts], " · ")
    return Drawing(_tidied([hero.name or _("Unnamed")]), heading, tree, rows)


def _tree_lines(tree: Sequence[Branch]) -> Iterator[str]:
    names = {branch.name for branch in tree}
    children: dict[str | None, list[Branch]] = {}
    for branch in tree:
        children.setdefault(branch.parent if branch.parent in names else None, []).append(branch)
    drawn = set()
    # Roots come first. Whatever they do not reach is in a loop of parents, and must still be shown.
    for root in (*children.get(None, ()), *tree):
        stack = [(root, "", "")]
        while stack:
            branch, lead, indent = stack.pop()
            if branch.name in drawn:
                continue
            drawn.add(branch.name)
            yield derived("{}{} {}".format, lead, derived(tidy, branch.name), branch.level)
            indent = indent[: 3 * _DEEPEST]
            for at, child in enumerate(reversed(children.get(branch.name, ()))):
                stack.append((child, indent + ("├─ " if at else "└─ "), indent + ("│  " if at else "   ")))
