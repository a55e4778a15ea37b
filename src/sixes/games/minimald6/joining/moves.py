"""Lines and offers to make a character, and to choose their class and specials."""

import re
from collections.abc import Iterator
from operator import add

from msgspec.structs import replace

from sixes.engine.draft import draft
from sixes.engine.line import Line, shortened
from sixes.engine.offers import Answers, Choice, Field, Form, Group, Offer, Offers, form, upon
from sixes.engine.verb import FIRST, Verb
from sixes.engine.verbs.characters import NAME, for_speaker
from sixes.engine.verbs.npcs import Add
from sixes.engine.world import GM
from sixes.games.minimald6 import specials
from sixes.games.minimald6.forms import short
from sixes.games.minimald6.joining import rules
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.games.minimald6.upkeep import HEALTH, full_health
from sixes.text.messages import Message, _, joined, ngettext, pgettext, verbatim
from sixes.text.names import whole_number
from sixes.text.phrases import one_of
from sixes.text.terms import as_in, as_typed, derived

_AGAIN = "#2"  # after a special with a blank, to pick it a second time
_HEALTH = re.compile(r"(?:with |and )?(?:([0-9]+) health|health:? ([0-9]+))")
GANG_HEALTH = 1


def _class_and_specials(move: D6Move, line: Line) -> tuple[Calling, list[str]]:
    setting = move.world.pack
    calling = line.pick(
        {calling.name: calling for calling in setting.classes}, pgettext("what is sought", "class"), ("with",)
    )
    known = {special: special for special in (*calling.specials, *setting.common)}
    texts = []
    if line.skip("with"):
        while line:
            whole = line.starts_with(known, (",", "and"))
            texts.append(
                line.pick(known, pgettext("what is sought", "special"), (",", "and")) if whole else line.until((",",))
            )
            line.skip(",")
            line.skip("and")
    line.finish()
    return calling, texts


def _cut_class(move: D6Move, line: Line) -> Line | None:
    classes = [calling.name for calling in move.world.pack.classes]
    known = line.cut_clause("as", lambda tail: shortened(Line(tail).ahead(("with",)), classes))
    return known or line.cut_clause("as", bool, last=True)


def _read_join(move: D6Move, line: Line) -> None:
    clause = _cut_class(move, line)
    if not clause:
        classes = one_of(as_typed(calling.name) for calling in rules.open_classes(move.world))
        raise line.confused(_("A character needs a class ({classes})", classes=classes))
    rules.arrive(move, line.name(), *_class_and_specials(move, clause))


def _read_arrive(move: D6Move, line: Line) -> None:
    rules.arrive(move, line.name())


def _read_become(move: D6Move, line: Line) -> None:
    rules.become(move, move.hero(move.world), *_class_and_specials(move, line))


def _described(move: D6Move, line: Line, health: int = 0) -> Add:
    clause = _cut_class(move, line)
    calling, texts = _class_and_specials(move, clause) if clause else (None, [])
    return lambda name: rules.arrive(move, name, calling, texts, npc=True, health=health)


def _cut_health(line: Line) -> int | None:
    for words in (3, 2):
        if (said := _HEALTH.fullmatch(ending := line.ending(words))) and line.cut_ending(ending):
            line.cut_ending(",")
            return full_health(whole_number(said[1] or said[2]))
    return None


class Npcs:
    def read(self, move: D6Move, line: Line, in_gang: bool) -> Add:
        return _described(move, line, _cut_health(line) or (GANG_HEALTH if in_gang else 0))

    def fields(self, world: Minimald6, answers: Answers) -> Iterator[Field]:
        # Translators: in an empty box for health; {usual} is a number
        yield replace(HEALTH, required=False, hint=_("{usual}, or 1 in a gang", usual=world.options["health"]))
        yield from _class_fields(world.pack, rules.open_classes(world), None, answers)

    def answered(self, move: D6Move, answers: Answers, in_gang: bool) -> Add:
        calling, picked = _chosen(rules.open_classes(move.world), answers), _filled(answers.many("specials"), answers)
        health = full_health(answers.number("health")) if answers.text("health") else GANG_HEALTH if in_gang else 0
        return lambda name: rules.arrive(move, name, calling, picked, npc=True, health=health)


NPCS = Npcs()


def _read_npc(move: D6Move, line: Line) -> None:
    """With no class, all of it is the name, even one that ends like health."""
    health = _cut_health(line) if _cut_class(move, Line(line.ahead())) else None
    _described(move, line, health or 0)(line.name())


def _read_quick(move: D6Move, line: Line) -> None:
    line.skip("npc")
    rules.quick_npc(move, line.name() if line else None)


def _read_pick(move: D6Move, line: Line) -> None:
    rules.pick(move, move.hero(move.world), line.name(pgettext("what is asked for", "special")))


VERBS: tuple[Verb[D6Move], ...] = (
    Verb("join", _("join NAME as CLASS with SPECIAL, SPECIAL"), _("Make a character."), _read_join,
         {FIRST: (), "as": (), "with": ()}, seats=True),
    Verb("arrive", _("arrive NAME"), _("Roll a character's stats, and choose a class later."), _read_arrive,
         seats=True),
    Verb("become", _("become CLASS with SPECIAL, SPECIAL"), _("Choose a class after arriving."), _read_become,
         {FIRST: ("class",), "with": ()}, upkeep=True),
    Verb("surprise", _("surprise"), _("Take a random class and specials after arriving."), for_speaker(rules.surprise)),
    Verb("npc", _("npc NAME [as CLASS [with SPECIAL, ...]]"), _("Add an NPC."), _read_npc,
         {FIRST: (), "as": ("class",), "with": ()}, gm=True),
    Verb("quick", _("quick [npc] [NAME]"), _("Add a stranger with rolled stats."), _read_quick, gm=True),
    Verb("pick", _("pick SPECIAL"), _("Choose a new level's special."), _read_pick, {FIRST: ("special",)},
         upkeep=True),
)  # fmt: skip


def to_arrive(group: Group) -> Iterator[Offer]:
    def arrive(move: D6Move, answers: Answers) -> None:
        rules.arrive(move, answers.name())

    def surprise(move: D6Move, answers: Answers) -> None:
        rules.surprise(move, rules.arrive(move, answers.name()))

    if group == "now":
        prompt = _("What do they call you?")
        yield (main := Offer("arrive", "arrive", _("Roll my stats"), group, arrive, form(NAME), prompt, rolls=True))
        yield main.instead("any", "surprise", _("Surprise me"), surprise, form(NAME))
    else:
        yield Offer("arrive", "arrive", _("Play a character myself"), group, arrive, form(NAME), rolls=True)


def _with_a_gap(special: str) -> str:
    return specials.BLANK.sub("___", special.removesuffix(_AGAIN))


def _in_the_blank(special: str) -> str:
    return "".join(specials.BLANK.findall(special))


def _gapped(special: str) -> Message:
    gapped = derived(_with_a_gap, special)
    return _("{special} (a second one)", special=gapped) if special.endswith(_AGAIN) else verbatim(gapped)


def _choices(offered: list[str]) -> tuple[Choice, ...]:
    return tuple(Choice(item, _gapped(item)) for item in offered)


def _blanks(picked: tuple[str, ...], offered: list[str]) -> Iterator[Field]:
    for item in (as_in(each, offered) for each in picked if each in offered and specials.BLANK.search(each)):
        label, hint = _("Fill in: {special}", special=_gapped(item)), verbatim(derived(_in_the_blank, item))
        yield Field(f"blank:{item}", label, hint=hint, most=40)


def _filled(picked: tuple[str, ...], answers: Answers) -> list[str]:
    return [
        specials.fill(item.removesuffix(_AGAIN), answers.text(f"blank:{item}")) if specials.BLANK.search(item) else item
        for item in picked
    ]


def _chosen(classes: list[Calling], answers: Answers) -> Calling | None:
    return next((calling for calling in classes if calling.name == answers.exact("class")), None)


def _class_fields(setting: Setting, classes: list[Calling], hero: Sheet | None, answers: Answers) -> Iterator[Field]:
    """With no `hero` they are for a new NPC, who may go without a class."""
    menu = tuple(Choice(each.name, verbatim(each.name), joined(map(_gapped, each.specials), ", ")) for each in classes)
    yield Field("class", _("Class") if hero else _("Class, if you like"), "one", menu, required=hero is not None)
    if not (calling := _chosen(classes, answers)):
        return
    offered, picked = specials.available(setting, calling, hero.specials if hero else ()), answers.many("specials")
    again = [i for i in offered if i in picked and specials.BLANK.search(i) and i not in setting.once]
    offered += [derived(add, item, _AGAIN) for item in again]
    if not hero or hero.npc:
        yield Field("specials", _("Any specials"), "many", _choices(offered), (), False)
    elif count := calling.picks:
        label = ngettext("Pick {n} special", "Pick {n} specials", count)
        yield Field("specials", label, "many", _choices(offered), (), least=count, most=count)
    yield from _blanks(picked, offered)


def to_add_npcs(setting: Setting, classes: list[Calling], name: str) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        health = replace(HEALTH, required=False, hint=_("as usual"))
        return form(NAME, health, *_class_fields(setting, classes, None, answers))

    def npc(move: D6Move, answers: Answers) -> None:
        NPCS.answered(move, answers, False)(answers.name())

    label = _("Quick NPC: {name}", name=name)
    yield Offer(f"quick:{name}", "quick", label, "tools", lambda move, answers: rules.quick_npc(move, name))
    yield Offer("npc", "npc", _("Add a named NPC"), "tools", npc, fields, rolls=True)


def to_become(hero: Sheet, setting: Setting, classes: list[Calling]) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        return form(*_class_fields(setting, classes, hero, answers))

    def become(move: D6Move, answers: Answers) -> None:
        if calling := _chosen(classes, answers):
            rules.become(move, hero, calling, _filled(answers.many("specials"), answers))

    id = f"become:{hero.id}"
    if hero.npc:
        yield Offer(id, "become", _("Give a class"), "sheet", become, fields, about=hero.id)
    else:
        prompt = _("Who is {name}?", name=short(hero.name))
        yield (main := Offer(id, "become", _("That's me"), "now", become, fields, prompt, hero.id))
        yield main.instead("any", "surprise", _("Surprise me"), upon(hero.id, rules.surprise))


def _to_pick(hero: Sheet, setting: Setting, calling: Calling | None) -> Iterator[Offer]:
    offered = specials.available(setting, calling, hero.specials)

    def fields(answers: Answers) -> Form:
        special = Field("special", _("New special"), "one", _choices(offered))
        return form(special, *_blanks((answers.exact("special"),), offered))

    def pick(move: D6Move, answers: Answers) -> None:
        rules.pick(move, hero, *_filled((answers.exact("special"),), answers))

    if offered:
        # The GM's own picks can wait, and must not stand between them and a scene.
        group: Group = "chance" if hero.seat == GM else "now"
        prompt = _("{name} has reached level {level}.", name=short(hero.name), level=hero.level)
        id = f"pick:{hero.id}:{len(hero.specials)}"
        yield Offer(id, "pick", _("Pick a special"), group, pick, fields, prompt, hero.id)


def for_hero(world: Minimald6, hero: Sheet) -> Iterator[Offers]:
    if not (hero.calling or hero.npc):
        yield draft(to_become, hero, world.pack, rules.open_classes(world))
    elif hero.picks:
        yield draft(_to_pick, hero, world.pack, rules.class_of(world, hero.calling))
