"""Offers to make a character, and to choose their class and specials."""

from collections.abc import Iterator

from sixes.engine.offers import Answers, Choice, Field, Form, Group, Offer, form
from sixes.engine.verbs.characters import NAME
from sixes.engine.world import GM
from sixes.games.minimald6 import joining, specials, upkeep
from sixes.games.minimald6.forms import short, upon
from sixes.games.minimald6.setting import Calling, Setting
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move
from sixes.words import counted

_AGAIN = " (a second one)"


def to_arrive(group: Group) -> Iterator[Offer]:
    def arrive(move: D6Move, answers: Answers) -> None:
        joining.arrive(move, answers.name())

    def surprise(move: D6Move, answers: Answers) -> None:
        joining.surprise(move, joining.arrive(move, answers.name()))

    label, prompt = ("Roll my stats", "What do they call you?") if group == "now" else ("Play a character myself", "")
    yield Offer("arrive", "arrive", label, group, arrive, form(NAME), prompt, rolls=True)
    if group == "now":
        yield Offer("surprise", "surprise", "Surprise me", group, surprise, form(NAME), under="arrive")


def _available(setting: Setting, calling: Calling | None, held: tuple[str, ...]) -> list[str]:
    return [item for item in specials.open_to(setting, calling) if not specials.is_spent(setting, item, held)]


def _gapped(special: str) -> str:
    return specials.BLANK.sub("___", special)


def _choices(offered: list[str]) -> tuple[Choice, ...]:
    return tuple(Choice(item, _gapped(item)) for item in offered)


def _blanks(picked: tuple[str, ...], offered: list[str]) -> Iterator[Field]:
    for item in picked:
        if item in offered and (blank := specials.BLANK.search(item)):
            yield Field(f"blank:{item}", f"Fill in: {_gapped(item)}", hint=blank[1], most=40)


def _filled(picked: tuple[str, ...], answers: Answers) -> list[str]:
    return [
        specials.fill(item.removesuffix(_AGAIN), answers.text(f"blank:{item}")) if specials.BLANK.search(item) else item
        for item in picked
    ]


def _chosen(classes: list[Calling], answers: Answers) -> Calling | None:
    return next((calling for calling in classes if calling.name == answers.exact("class")), None)


def _class_fields(setting: Setting, classes: list[Calling], hero: Sheet | None, answers: Answers) -> Iterator[Field]:
    """With no `hero` they are for a new NPC, who may go without a class."""
    menu = tuple(Choice(calling.name, calling.name, _gapped(", ".join(calling.specials))) for calling in classes)
    yield Field("class", "Class" if hero else "Class, if you like", "one", menu, required=hero is not None)
    if not (calling := _chosen(classes, answers)):
        return
    offered, picked = _available(setting, calling, hero.specials if hero else ()), answers.many("specials")
    offered += [i + _AGAIN for i in offered if i in picked and specials.BLANK.search(i) and i not in setting.once]
    if not hero or hero.npc:
        yield Field("specials", "Any specials", "many", _choices(offered), (), False)
    elif count := calling.picks:
        label = f"Pick {counted(count, 'special')}"
        yield Field("specials", label, "many", _choices(offered), (), least=count, most=count)
    yield from _blanks(picked, offered)


def to_add_npcs(setting: Setting, classes: list[Calling]) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        return form(NAME, *_class_fields(setting, classes, None, answers))

    def npc(move: D6Move, answers: Answers) -> None:
        picked = _filled(answers.many("specials"), answers)
        joining.arrive(move, answers.name(), _chosen(classes, answers), picked, npc=True)

    yield Offer("quick", "quick", "Quick NPC", "tools", lambda move, _: joining.quick_npc(move, None))
    yield Offer("npc", "npc", "Add a named NPC", "tools", npc, fields, rolls=True)


def to_become(hero: Sheet, setting: Setting, classes: list[Calling]) -> Iterator[Offer]:
    def fields(answers: Answers) -> Form:
        return form(*_class_fields(setting, classes, hero, answers))

    def become(move: D6Move, answers: Answers) -> None:
        if calling := _chosen(classes, answers):
            joining.become(move, hero, calling, _filled(answers.many("specials"), answers))

    main, surprise = f"become:{hero.id}", upon(hero, joining.surprise)
    if hero.npc:
        yield Offer(main, "become", "Give a class", "sheet", become, fields, about=hero.id)
    else:
        yield Offer(main, "become", "That's me", "now", become, fields, f"Who is {short(hero.name)}?", hero.id)
        yield Offer(f"{main}:any", "surprise", "Surprise me", "now", surprise, about=hero.id, under=main)


def to_pick(hero: Sheet, setting: Setting, calling: Calling | None) -> Iterator[Offer]:
    offered = _available(setting, calling, hero.specials)

    def fields(answers: Answers) -> Form:
        special = Field("special", "New special", "one", _choices(offered))
        return form(special, *_blanks((answers.exact("special"),), offered))

    def pick(move: D6Move, answers: Answers) -> None:
        upkeep.pick(move, hero, *_filled((answers.exact("special"),), answers))

    if offered:
        # The GM's own picks can wait, and must not stand between them and a scene.
        group: Group = "chance" if hero.seat == GM else "now"
        id, prompt = f"pick:{hero.id}:{len(hero.specials)}", f"{short(hero.name)} has reached level {hero.level}."
        yield Offer(id, "pick", "Pick a special", group, pick, fields, prompt, hero.id)
