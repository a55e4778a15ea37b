"""Table lines for preparing, revealing and hiding."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from msgspec.structs import replace

from sixes.engine.line import Line, shortened
from sixes.engine.move import Move
from sixes.engine.pack import RandomTable
from sixes.engine.preparation import PreparedHandout
from sixes.engine.verb import FIRST, Verb, any_character
from sixes.engine.verbs import npcs
from sixes.engine.verbs.handouts import outlines, showing, writing
from sixes.engine.world import Character, World
from sixes.errors import Refused
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import as_name, fold
from sixes.text.phrases import quoted

Subject: TypeAlias = Character | PreparedHandout
_TITLE_AND_TEXT = re.compile(r'(["“„][^"“”]*["“”]|.+?)(?:\swith(?:\s(.*))?)?', re.IGNORECASE | re.DOTALL)
_THING = pgettext("what is sought", "NPC or handout")


def handouts_by_title(world: World[Any]) -> dict[str, PreparedHandout]:
    return {handout.title: handout for handout in world.prepared.handouts.values()}


def _things(world: World[Any], heroes: Iterable[Character]) -> dict[str, Subject]:
    """Of two heroes with one name, the later counts. One that shares a handout's title takes a word in front."""
    named, titled = {fold(hero.name): hero for hero in heroes}, handouts_by_title(world)
    both = named.keys() & set(map(fold, titled))
    things: dict[str, Subject] = {f"npc {hero.name}" if key in both else hero.name: hero for key, hero in named.items()}
    return things | {f"handout {title}" if fold(title) in both else title: each for title, each in titled.items()}


def _anything(world: World[Any]) -> dict[str, Subject]:
    return _things(world, (*world.prepared.npcs.values(), *world.characters.values()))


def _pick_handout(move: Move[Any], line: Line, *until: str) -> PreparedHandout:
    return line.pick(handouts_by_title(move.world), pgettext("what is sought", "handout or scene"), until)


def _read_new(scene: bool, move: Move[Any], line: Line) -> None:
    if line.sees("with") or not (parts := _TITLE_AND_TEXT.fullmatch(line.verbatim())):
        raise line.confused(_("The title is missing"))
    writing.start(
        move, as_name(Line(parts[1]).rest(), pgettext("what is asked for", "title")), (parts[2] or "").strip(), scene
    )


def _read_rewrite(move: Move[Any], line: Line) -> None:
    handout = _pick_handout(move, line, "with")
    line.expect("with")
    writing.write(move, replace(handout, text=line.verbatim()))


def _read_retitle(move: Move[Any], line: Line) -> None:
    handout = _pick_handout(move, line, "to")
    line.expect("to")
    writing.write(move, replace(handout, title=line.name(pgettext("what is asked for", "title"))))


def _read_shift(move: Move[Any], line: Line) -> None:
    step = -1 if line.cut_ending("earlier") else 1 if line.cut_ending("later") else 0
    if not step:
        raise line.confused(_("It does not say which way"))
    writing.shift(move, _pick_handout(move, line), step)


def _read_attach(attaching: bool, move: Move[Any], line: Line) -> None:
    world, keyword = move.world, "to" if attaching else "from"
    known: dict[str, Character | RandomTable] = world.tables_by_name() | world.with_prepared().by_name()
    things = line.pick_several(known, pgettext("what is sought", "NPC or random table"), (keyword,))
    line.expect(keyword)
    scene = _pick_handout(move, line)

    def changed(held: tuple[str, ...], named: list[str]) -> tuple[str, ...]:
        return (*(each for each in held if each not in named), *(dict.fromkeys(named) if attaching else ()))

    keys = [world.prepared.key(thing.id) for thing in things if isinstance(thing, Character)]
    tables = [thing.name for thing in things if isinstance(thing, RandomTable)]
    writing.write(move, replace(scene, npcs=changed(scene.npcs, keys), tables=changed(scene.tables, tables)))


def _name(thing: Subject) -> str:
    return thing.name if isinstance(thing, Character) else thing.title


def _after(earlier: str, line: Line) -> str:
    if not line:
        raise Refused(_("The note is empty."))
    return f"{earlier}\n\n{line.verbatim()}".lstrip()


def _read_annotate(move: Move[Any], line: Line) -> None:
    thing = line.pick(_anything(move.world), pgettext("what is sought", "character or handout"), ("with",))
    line.expect("with")
    writing.annotate(move, thing.id, _name(thing), _after(writing.notes_on(move.world, thing.id), line))


def _read_blot(move: Move[Any], line: Line) -> None:
    thing = line.pick(_anything(move.world), pgettext("what is sought", "character or handout"))
    writing.annotate(move, thing.id, _name(thing), "")


def _read_tip(move: Move[Any], line: Line) -> None:
    writing.write_tips(move, _after(move.world.prepared.tips, line))


def _read_reveal(admit: npcs.Admit, move: Move[Any], line: Line) -> None:
    world = move.world
    # With those already in the story, so that `reveal Goblin` sent twice does not give away the Goblin King.
    public = (hero for hero in world.characters.values() if hero.npc)
    things = line.pick_several(_things(world, (*public, *world.prepared.npcs.values())), _THING, ("to",))
    chosen = []
    if line.skip("to") and (shortened(line.ahead(), world.by_name()) or not line.skip("everyone", "all")):
        chosen = line.pick_several(world.by_name(), pgettext("what is sought", "character"))
    for thing in {thing.id: thing for thing in things}.values():
        if isinstance(thing, PreparedHandout) and chosen:
            showing.reveal_to(move, thing, chosen)
        elif isinstance(thing, PreparedHandout):
            showing.reveal(move, thing)
        elif thing.id in world.characters:
            raise Refused(_("{name} is already in the story.", name=thing.name))
        elif chosen:
            raise Refused(_("An NPC is revealed to everyone; only a handout can go to chosen players."))
        else:
            npcs.reveal(admit, move, thing)


def _read_hide(move: Move[Any], line: Line) -> None:
    for thing in {thing.id: thing for thing in line.pick_several(_anything(move.world), _THING)}.values():
        if isinstance(thing, PreparedHandout):
            showing.hide(move, thing)
        elif thing.id in move.world.characters:
            npcs.hide(move, thing)
        else:
            raise Refused(_("{name} is already hidden.", name=thing.name))


def waiting_in(world: World[Any], scene: PreparedHandout) -> list[Character]:
    return [world.prepared.npcs[key] for key in scene.npcs if key in world.prepared.npcs]


def summon(admit: npcs.Admit, move: Move[Any], scene: PreparedHandout) -> None:
    if not (waiting := waiting_in(move.world, scene)):
        raise Refused(_("{title} has no hidden NPC to bring in.", title=quoted(scene.title)))
    for npc in waiting:
        npcs.reveal(admit, move, npc)


def _titles(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys(handouts_by_title(world), NOTHING)


def _unrevealed(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys(_things(world, world.prepared.npcs.values()), NOTHING)


def _names(world: World[Any], rest: str) -> Mapping[str, Message]:
    return dict.fromkeys(_anything(world), NOTHING)


def verbs(admit: npcs.Admit) -> tuple[Verb[Move[Any]], ...]:
    behind: Any = partial(Verb, gm=True, secret=True, all_text=True)
    return (
        behind("handout", _("handout TITLE with TEXT"), _("Prepare a handout."), partial(_read_new, False),
               {FIRST: (), "with": ()}, in_rows=True),
        behind("scene", _("scene TITLE with TEXT"), _("Prepare a scene."), partial(_read_new, True),
               {FIRST: (), "with": ()}, in_rows=True),
        behind("outline", _("outline TEXT"), _("Make a scene of each heading in your notes."),
               lambda move, line: outlines.add(move, line.verbatim()), in_rows=True),
        behind("reveal", _("reveal NAME [to A, B]"), _("Show a prepared NPC or handout."),
               partial(_read_reveal, admit), {FIRST: _unrevealed, "to": any_character}, all_text=False),
        behind("hide", _("hide NAME"), _("Hide an NPC or handout again."), _read_hide, {FIRST: _names},
               all_text=False),
        behind("summon", _("summon SCENE"), _("Bring in a scene's NPCs."),
               lambda move, line: summon(admit, move, _pick_handout(move, line)), {FIRST: _titles}),
        behind("rewrite", _("rewrite TITLE with TEXT"), _("Replace a handout's text."), _read_rewrite,
               {FIRST: _titles, "with": ()}, in_rows=True),
        behind("retitle", _("retitle TITLE to TITLE"), _("Rename a handout."), _read_retitle,
               {FIRST: _titles, "to": ()}),
        behind("shift", _("shift TITLE earlier, or later"), _("Move a handout in the order."), _read_shift,
               {FIRST: _titles}),
        behind("attach", _("attach NAME, ... to SCENE"), _("Give a scene NPCs or random tables."),
               partial(_read_attach, True), {FIRST: _names, "to": _titles}),
        behind("detach", _("detach NAME, ... from SCENE"), _("Take them out of it."),
               partial(_read_attach, False), {FIRST: _names, "from": _titles}),
        behind("discard", _("discard TITLE"), _("Delete a handout that nobody holds."),
               lambda move, line: writing.discard(move, _pick_handout(move, line)), {FIRST: _titles}),
        behind("annotate", _("annotate NAME with TEXT"), _("Add a private note to a character or handout."),
               _read_annotate, {FIRST: _names, "with": ()}, in_rows=True),
        behind("blot", _("blot NAME"), _("Erase its private notes."), _read_blot, {FIRST: _names}),
        behind("tip", _("tip TEXT"), _("Add to the adventure's tips."), _read_tip, in_rows=True),
    )  # fmt: skip
