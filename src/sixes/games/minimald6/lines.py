"""Table lines for minimald6: each reads its words, then calls the rule."""

from collections.abc import Callable, Sequence
from functools import partial

from sixes.engine.game import Verb
from sixes.engine.line import Line, shortened
from sixes.engine.verbs.characters import cut_owner, read_character, read_subject
from sixes.engine.verbs.free_rolls import read_free_roll
from sixes.games.minimald6 import checks, duel, gunfight, joining, poker, scenes, upkeep
from sixes.games.minimald6.setting import Calling
from sixes.games.minimald6.sheet import Sheet
from sixes.games.minimald6.state import D6Move, Minimald6
from sixes.text.names import whole_number
from sixes.words import listed

Read = Callable[[D6Move, Line], None]
_PLAIN_EDGES = {word: word for word in (checks.ADVANTAGE, checks.DISADVANTAGE)}


def _edges(hero: Sheet, line: Line, *until: str) -> list[str]:
    if not line.skip("with"):
        return []
    known = {special: special for special in hero.specials} | _PLAIN_EDGES
    return line.pick_several(known, f"edge for {hero.name}", until)


def _stat(move: D6Move, line: Line) -> str | None:
    if not line or line.sees("with", "to"):
        return None
    return line.pick(move.world.pack.stats_by_name(), "stat", ("with", "to"))


def _action(line: Line) -> str:
    return line.rest() if line.skip("to") else ""


def _class_and_specials(move: D6Move, line: Line) -> tuple[Calling, list[str]]:
    setting = move.world.pack
    calling = line.pick({calling.name: calling for calling in setting.classes}, "class", ("with",))
    known = {special: special for special in (*calling.specials, *setting.common)}
    texts = []
    if line.skip("with"):
        while line:
            whole = line.starts_with(known, (",", "and"))
            texts.append(line.pick(known, "special", (",", "and")) if whole else line.until((",",)))
            line.skip(",")
            line.skip("and")
    line.finish()
    return calling, texts


def _cut_class(move: D6Move, line: Line) -> Line | None:
    classes = [calling.name for calling in move.world.pack.classes]
    known = line.cut_clause("as", lambda tail: shortened(Line(tail).ahead(("with",)), classes))
    return known or line.cut_clause("as", bool, last=True)


def _join(move: D6Move, line: Line) -> None:
    clause = _cut_class(move, line)
    if not clause:
        classes = listed((calling.name for calling in joining.open_classes(move.world)), "or")
        raise line.confused(f"A character needs a class ({classes})")
    joining.arrive(move, line.name(), *_class_and_specials(move, clause))


def _npc(move: D6Move, line: Line) -> None:
    clause = _cut_class(move, line)
    calling, texts = _class_and_specials(move, clause) if clause else (None, [])
    joining.arrive(move, line.name(), calling, texts, npc=True)


def _quick(move: D6Move, line: Line) -> None:
    line.skip("npc")
    joining.quick_npc(move, line.name() if line else None)


def _arrive(move: D6Move, line: Line) -> None:
    joining.arrive(move, line.name())


def _become(move: D6Move, line: Line) -> None:
    joining.become(move, move.hero(move.world), *_class_and_specials(move, line))


def _roll(move: D6Move, line: Line) -> None:
    if line.starts_with(move.world.pack.stats_by_name(), ("with", "to")) or not read_free_roll(move, line):
        hero = move.hero(move.world)
        checks.check(move, hero, _stat(move, line), _edges(hero, line, "to"), _action(line))


def _ask(move: D6Move, line: Line) -> None:
    hero = read_subject(move.world, line)
    line.skip("for")
    checks.ask(move, hero, _stat(move, line), _edges(hero, line, "to"), _action(line))


def _amount(line: Line, default: int) -> int:
    number = whole_number(line.rest()) if line else default
    if number is None:
        raise line.confused("That should end in a number")
    return number


def _hurt(move: D6Move, line: Line) -> None:
    upkeep.hurt(move, read_subject(move.world, line), _amount(line, 1))


def _heal(move: D6Move, line: Line) -> None:
    hero = read_subject(move.world, line)
    upkeep.heal(move, hero, _amount(line, hero.max_health))


def _pick(move: D6Move, line: Line) -> None:
    upkeep.pick(move, move.hero(move.world), line.name("special"))


def _give(move: D6Move, line: Line) -> None:
    upkeep.give(move, read_subject(move.world, line), line.name("special"))


def _take(move: D6Move, line: Line) -> None:
    hero = cut_owner(move.world, line)
    special = line.pick({special: special for special in hero.specials}, f"special on {hero.name}'s sheet")
    move.record(upkeep.SpecialLost(hero.id, special))


def _set(move: D6Move, line: Line) -> None:
    hero, score = read_subject(move.world, line), line.cut_number()
    line.cut_ending("to")
    upkeep.set_stat(move, hero, line.pick(move.world.pack.stats_by_name(), "stat"), score)


def _tribe(move: D6Move, line: Line) -> None:
    move.record(upkeep.TribeNamed(move.hero(move.world, or_gm=True).id, line.name("tribe")))


def _start(start: Callable[[D6Move, Sequence[Sheet]], None], move: D6Move, line: Line) -> None:
    start(move, line.pick_several(move.world.by_name(), "character"))


def _step(step: duel.Step, move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    duel.duel_check(move, hero, step, _edges(hero, line))


def _target(move: D6Move, line: Line) -> None:
    duel.aim(move, move.hero(move.world), read_character(move.world, line).id)


def _deal(move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    poker.deal(move, hero, _edges(hero, line) if line.skip("cheating") else None)


def _shoot(move: D6Move, line: Line) -> None:
    hero = move.hero(move.world)
    if not line.starts_with(move.world.by_name(), ("with",)):
        line.skip("at")
    gunfight.shoot(move, hero, read_character(move.world, line, "with").id, _edges(hero, line))


def _empty(move: D6Move, line: Line) -> None:
    gunfight.empty(move, read_subject(move.world, line), _amount(line, 2))


def _own(rule: Callable[[D6Move, Sheet], None]) -> Read:
    """A verb that stands alone, for the speaker's character."""
    return lambda move, _: rule(move, move.hero(move.world))


def _upon(rule: Callable[[D6Move, Sheet], None]) -> Read:
    """A verb that is followed by a character's name."""
    return lambda move, line: rule(move, read_character(move.world, line))


_WITH = "[with EDGE, ...]"
VERBS: tuple[Verb[Minimald6], ...] = (
    Verb("join", "join NAME as CLASS with SPECIAL, SPECIAL", "Make a character.", _join, seats=True),
    Verb("arrive", "arrive NAME", "Roll a character's stats, and choose a class later.", _arrive, seats=True),
    Verb("become", "become CLASS with SPECIAL, SPECIAL", "Choose a class after arriving.", _become),
    Verb("surprise", "surprise", "Take a random class and specials after arriving.", _own(joining.surprise)),
    Verb("npc", "npc NAME [as CLASS [with SPECIAL, ...]]", "Add an NPC.", _npc, gm=True),
    Verb("quick", "quick [npc] [NAME]", "Add a stranger with rolled stats.", _quick, gm=True),
    Verb("roll", f"roll [STAT] {_WITH} [to ACTION]", "Make a check. Also: roll 3d6+1, or roll on TABLE.", _roll),
    Verb("ask", f"ask CHARACTER [for STAT] {_WITH} [to ACTION]", "Ask for a check.", _ask, gm=True),
    Verb("excuse", "excuse CHARACTER", "Take back a request for a check.", _upon(checks.excuse), gm=True),
    Verb("hurt", "hurt CHARACTER [N]", "Take 1 health, or N.", _hurt, gm=True),
    Verb("heal", "heal CHARACTER [N]", "Give back all health, or N.", _heal, gm=True),
    Verb("level", "level CHARACTER", "Grant a level, and with it a pick.", _upon(upkeep.level_up), gm=True),
    Verb("pick", "pick SPECIAL", "Choose a new level's special.", _pick),
    Verb("give", "give CHARACTER SPECIAL", "Add gear that gives an edge, as a special.", _give, gm=True),
    Verb("take", "take SPECIAL from CHARACTER", "Remove a special.", _take, gm=True),
    Verb("set", "set CHARACTER STAT to N", "Correct a stat.", _set, gm=True),
    Verb("tribe", "tribe NAME", "Note a character's tribe.", _tribe),
    Verb("duel", "duel A, B, C", "Start a duel.", partial(_start, duel.start_duel), gm=True),
    Verb("stare", f"stare {_WITH}", "Roll for the Staredown.", partial(_step, "staredown")),
    Verb("target", "target CHARACTER", "Pick a target, in secret.", _target, secret=True),
    Verb("draw", f"draw {_WITH}", "Roll for the Draw.", partial(_step, "draw")),
    Verb("fire", f"fire {_WITH}", "Fire at your target.", partial(_step, "fire")),
    Verb("poker", "poker A, B", "Start a poker game.", partial(_start, poker.start_poker), gm=True),
    Verb("deal", f"deal [cheating {_WITH}]", "Roll your hidden hand.", _deal, secret=True),
    Verb("stay", "stay", "Stay for the showdown.", _own(partial(poker.choose, choice="stayed"))),
    Verb("pass", "pass", "Pay 1 money, and sit out the showdown.", _own(partial(poker.choose, choice="passed"))),
    Verb("leave", "leave", "Leave the poker table, before rolling a hand.", _own(poker.leave)),
    Verb("gunfight", "gunfight A, B", "Start a gunfight.", partial(_start, gunfight.start_gunfight), gm=True),
    Verb("shoot", f"shoot CHARACTER {_WITH}", "Take a shot.", _shoot),
    Verb("reload", "reload", "Spend a turn reloading.", _own(gunfight.reload)),
    Verb("dodge", "dodge", "Spend a turn taking cover.", _own(gunfight.dodge)),
    Verb("next", "next", "End the round.", lambda move, _: gunfight.end_round(move), gm=True),
    Verb("empty", "empty CHARACTER [1]", "Empty a gun, for two turns of reloading or one.", _empty, gm=True),
    Verb("npcs", "npcs", "Make every awaited NPC's obvious move.", lambda move, _: scenes.play_npcs(move), gm=True),
    Verb("force", "force CHARACTER", "Make the safe move for someone who is away.", _upon(scenes.force), gm=True),
    Verb("end", "end", "End the scene.", lambda move, _: scenes.end(move), gm=True),
)
