"""Offers for preparing, revealing and hiding. Those about one thing are fetched with its upkeep."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from sixes import limits
from sixes.engine.event import GM_ALONE
from sixes.engine.move import Move
from sixes.engine.offers import Answers, Choice, Fetched, Field, Form, Offer, choices, form, on_sheet
from sixes.engine.preparation import PreparedHandout
from sixes.engine.verbs import npcs
from sixes.engine.verbs.handouts import outlines, showing, writing
from sixes.engine.verbs.handouts.lines import summon, waiting_in
from sixes.engine.world import GM, Character, World
from sixes.errors import Refused
from sixes.text.messages import NOTHING, Message, _, ngettext, pgettext, verbatim
from sixes.text.phrases import all_of, quoted
from sixes.text.terms import for_reading

_TITLE = Field("title", _("Title"), most=limits.NAME)
_NOTES = Field("notes", _("Private notes, which only you see"), "long", required=False, most=limits.TEXT)


def _ticks(name: str, label: Message, listed: Iterable[Choice], ticked: tuple[str, ...]) -> Field | None:
    listed = tuple(listed)
    held = tuple(choice.value for choice in listed if choice.value in ticked)
    return Field(name, label, "many", listed, held, required=False, tucked=True) if listed else None


def _page(handout: PreparedHandout, world: World[Any], answers: Answers) -> Form:
    """All of a handout but its picture."""
    label = _("To read out, and show") if handout.scene else _("What it says")
    cast = (hero for hero in world.with_prepared().characters.values() if hero.npc)
    listed = (Choice(world.prepared.key(hero.id), verbatim(hero.name)) for hero in cast)
    return form(
        replace(_TITLE, default=for_reading(handout.title)),
        Field("text", label, "long", default=for_reading(handout.text), required=False, most=limits.TEXT),
        replace(_NOTES, default=for_reading(writing.notes_on(world, handout.id))),
        _ticks("npcs", _("NPCs"), listed, handout.npcs) if handout.scene else None,
        _ticks("tables", pgettext("random tables", "Tables"), choices(world.tables_by_name()), handout.tables)
        if handout.scene
        else None,
    )


def _save(handout: PreparedHandout, move: Move[Any], answers: Answers) -> None:
    written = replace(
        handout,
        id=handout.id or move.new_id(GM_ALONE),
        title=answers.name("title"),
        text=answers.rows("text"),
    )
    if handout.scene:
        written = replace(written, npcs=answers.many("npcs"), tables=answers.many("tables"))
    writing.write(move, written)
    if (notes := answers.rows("notes")) != writing.notes_on(move.world, written.id):
        writing.annotate(move, written.id, written.title, notes)


def _outline(world: World[Any], answers: Answers) -> Form:
    try:
        titles = [quoted(scene.title) for scene in outlines.read(answers.rows("text"))[1]]
        summary = ngettext("{n} scene: {titles}.", "{n} scenes: {titles}.", len(titles), titles=all_of(titles))
    except Refused:  # it says why when it is sent
        summary = NOTHING
    return form(Field("text", _("Your notes"), "long", most=limits.OUTLINE), summary=summary)


def to_write(has_room: bool) -> Iterator[Offer]:
    def tips(world: World[Any], answers: Answers) -> Form:
        label = _("Tips for running this adventure")
        return form(
            Field("tips", label, "long", default=for_reading(world.prepared.tips), required=False, most=limits.TIPS)
        )

    def save_tips(move: Move[Any], answers: Answers) -> None:
        writing.write_tips(move, answers.rows("tips"))

    def paste(move: Move[Any], answers: Answers) -> None:
        outlines.add(move, answers.rows("text"))

    if has_room:
        how = _("Start each scene with “Scene 1:” or #, and words to read out with “Read aloud:” or >.")
        yield Offer("outline", "outline", _("Paste notes as scenes"), "prep", paste, Fetched(_outline), how)
        for verb, label in (("scene", _("Write a scene")), ("handout", _("Write a handout"))):
            blank = PreparedHandout("", "", scene=verb == "scene")
            yield Offer(verb, verb, label, "prep", partial(_save, blank), Fetched(partial(_page, blank)))
    yield Offer("tips", "tip", _("Edit the tips"), "prep", save_tips, Fetched(tips))


def _left_over(world: World[Any], scene: PreparedHandout) -> list[Character]:
    """The NPCs in play that belong to other scenes alone."""
    keys = {key for other in world.prepared.handouts.values() for key in other.npcs} - set(scene.npcs)
    cast = (hero for hero in world.characters.values() if world.prepared.key(hero.id) in keys)
    return [hero for hero in cast if not npcs.why_not_hidden(world, hero)]


def _to_show(admit: npcs.Admit, world: World[Any], handout: PreparedHandout) -> Iterator[Offer]:
    def to_some(move: Move[Any], answers: Answers) -> None:
        showing.reveal_to(move, handout, (move.world.characters[who] for who in answers.many("who")))

    def send_off(move: Move[Any], answers: Answers) -> None:
        for npc in _left_over(move.world, handout):
            npcs.hide(move, npc)

    def swap(move: Move[Any], answers: Answers) -> None:
        send_off(move, answers)
        summon(admit, move, handout)

    id, public = handout.id, showing.copy_for(world, handout)
    if not showing.is_on_show(world, handout):
        label = _("Show it again") if public else _("Reveal to everyone")
        yield on_sheet(id, "reveal", label, lambda move, answers: showing.reveal(move, handout))
    players = tuple(Choice(hero.id, verbatim(hero.name)) for hero in world.characters.values() if hero.seat != GM)
    if players and not public:
        yield on_sheet(id, "reveal", _("Reveal to…"), to_some, Field("who", _("Who"), "many", players), key="show")
    if (waiting := waiting_in(world, handout)) and len(waiting) + len(world.characters) <= limits.CHARACTERS:
        label = _("Bring in {names}", names=all_of((npc.name for npc in waiting), most=4))
        yield on_sheet(id, "summon", label, lambda move, answers: summon(admit, move, handout))
    if handout.scene and public and (leaving := _left_over(world, handout)):
        label = _("Send off {names}", names=all_of((npc.name for npc in leaving), most=4))
        yield on_sheet(id, "hide", label, send_off, key="send-off")
        if waiting:
            label = _("Bring in, and send off {names}", names=all_of((npc.name for npc in leaving), most=4))
            yield on_sheet(id, "summon", label, swap, key="swap")
    if world.copies_of(id):
        yield on_sheet(id, "hide", _("Take it back from players"), lambda move, answers: showing.hide(move, handout))


def for_handout(admit: npcs.Admit, world: World[Any], handout: PreparedHandout) -> Iterator[Offer]:
    def shift(step: int, move: Move[Any], answers: Answers) -> None:
        writing.shift(move, handout, step)

    def bare(move: Move[Any], answers: Answers) -> None:
        writing.illustrate(move, handout.id, "")

    id = handout.id
    yield from _to_show(admit, world, handout)
    edit = on_sheet(id, "rewrite", _("Edit"), partial(_save, handout))
    yield replace(edit, form=Fetched(partial(_page, handout)))
    for key, step, label in (("earlier", -1, _("Move it earlier")), ("later", 1, _("Move it later"))):
        if writing.shifted(world, handout, step):
            yield on_sheet(id, "shift", label, partial(shift, step), key=key)
    if handout.picture:
        yield replace(on_sheet(id, "rewrite", _("Remove the picture"), bare, key="bare"), confirm=_("Remove it?"))
    if not world.copies_of(id):
        discard = on_sheet(id, "discard", _("Discard"), lambda move, answers: writing.discard(move, handout))
        yield replace(discard, confirm=_("Discard {title} for good, with its notes?", title=handout.title))


def for_character(admit: npcs.Admit, world: World[Any], hero: Character) -> Iterator[Offer]:
    def annotate(move: Move[Any], answers: Answers) -> None:
        writing.annotate(move, hero.id, hero.name, answers.rows("notes"))

    if hero.id in world.prepared.npcs:
        if len(world.characters) < limits.CHARACTERS:
            label = _("Reveal to everyone")
            yield on_sheet(hero.id, "reveal", label, lambda move, answers: npcs.reveal(admit, move, hero))
    elif not npcs.why_not_hidden(world, hero):
        yield on_sheet(hero.id, "hide", _("Hide from the players"), lambda move, answers: npcs.hide(move, hero))
    notes = replace(_NOTES, default=for_reading(writing.notes_on(world, hero.id)))
    yield on_sheet(hero.id, "annotate", _("Edit private notes"), annotate, notes)
