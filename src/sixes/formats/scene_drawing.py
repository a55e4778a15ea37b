"""The scene in a view, as one line of plain text."""

from collections.abc import Iterator

from sixes.engine.game import Json
from sixes.engine.story import Pips
from sixes.words import counted


def _duelist(duelist: Json, names: dict[str, str]) -> Iterator[str]:
    if duelist["target"]:
        yield f"aims at {names[duelist['target']]}"
    if duelist["hits"]:
        yield f"hit {counted(duelist['hits'], 'time')}"
    yield from (state for state in ("shaken", "out") if duelist[state])


def _player(player: Json, _: dict[str, str]) -> Iterator[str]:
    yield f"{player['money']} money"
    if player["state"] != "waiting":
        yield player["state"]
    if player["hand"]:
        yield f"holds {Pips(player['hand']).text}"


def _fighter(fighter: Json, _: dict[str, str]) -> Iterator[str]:
    if fighter["bullets"] is not None:
        yield counted(fighter["bullets"], "bullet")
    else:
        yield "loaded" if fighter["loaded"] else "empty"
    yield from (label for state, label in (("cover", "in cover"), ("out", "out")) if fighter[state])


_SCENES = {
    "duel": ("Duel, {step}", "duelists", _duelist),
    "poker": ("Poker, turn {turn}", "players", _player),
    "gunfight": ("Gunfight, round {round}", "fighters", _fighter),
}


def draw_scene(view: Json) -> str:
    """How the scene stands, in a line; nothing, if none is running."""
    now = view.get("scene")
    if not now or now["over"]:
        return ""
    title, cast, facts = _SCENES[now["kind"]]
    names = {member["id"]: member["name"] for member in now[cast]}
    states = ((member["name"], ", ".join(facts(member, names))) for member in now[cast])
    return f"{title.format_map(now)}: " + " · ".join(f"{name} ({state})" if state else name for name, state in states)
