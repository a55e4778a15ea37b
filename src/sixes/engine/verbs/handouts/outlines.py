"""A page of notes, written elsewhere, as scenes. Only what is marked as theirs is for the players."""

import re
from collections import Counter
from typing import Any, NamedTuple

from sixes import limits
from sixes.engine.move import Move
from sixes.engine.verbs.handouts import writing
from sixes.engine.verbs.random_tables.cells import unmarked
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import _, pgettext
from sixes.text.names import as_name
from sixes.text.phrases import quoted


def _mark(pattern: str) -> re.Pattern[str]:
    """Each space stands for any kind, since word processors put in no-break ones."""
    return re.compile(pattern.replace(" ", r"[^\S\n]"), re.MULTILINE | re.IGNORECASE)


_HEADING = _mark(r"^(#{1,6}) +([^\s#].*)$")
_QUOTATION = _mark(r"(?:^ {0,3}>.*\n?)+\n*")
_QUOTE_MARK = _mark(r"^ {0,3}> ?")
# Text from a word processor has lost its marks, so its own words must do: in English, Spanish and French.
_NUMBERED = _mark(r"^ *((?:scene|escena|scène) \d+)(?: ?[:.–—-] *(.*))?$")
_ALOUD = _mark(
    r"^ *\**(?:read (?:aloud|(?:this )?out)|(?:para )?leer en voz alta|(?:à )?lire à voix haute)\** ?:\**\s*(?:> ?)?"
)


class Scene(NamedTuple):
    title: str
    aloud: str
    notes: str


def _scene(heading: str, body: str) -> Scene:
    title = as_name(unmarked(heading.rstrip("# ")), pgettext("what is asked for", "title"))
    body = _ALOUD.sub("> ", body)
    aloud = "\n\n".join(_QUOTE_MARK.sub("", quotation).strip() for quotation in _QUOTATION.findall(body))
    notes = _QUOTATION.sub("", body).strip()
    if max(len(aloud), len(notes)) > limits.TEXT:
        problem = _("{title} has over {most:,} characters. Part it with another heading.")
        raise OverLimit(problem.fill(title=quoted(title), most=limits.TEXT))
    return Scene(title, aloud, notes)


def read(page: str) -> tuple[str, list[Scene]]:
    """What comes before the scenes, and the scenes. They start at the largest heading that is used more than once."""
    if not _HEADING.search(page):
        page = _NUMBERED.sub(lambda line: f"# {line[2] or line[1]}", page)
    headings = list(_HEADING.finditer(page))
    if not headings:
        raise NotUnderstood(_("Start each scene with a heading, such as “Scene 1: The Jetty” or “# The Jetty”."))
    levels = Counter(len(heading[1]) for heading in headings)
    level = min((level for level, count in levels.items() if count > 1), default=min(levels))
    first = next(at for at, heading in enumerate(headings) if len(heading[1]) == level)
    starts = [heading for heading in headings[first:] if len(heading[1]) <= level]
    ends = [*(heading.start() for heading in starts[1:]), len(page)]
    scenes = [_scene(start[2], page[start.end() : end]) for start, end in zip(starts, ends, strict=True)]
    return page[: starts[0].start()].strip(), scenes


def add(move: Move[Any], page: str) -> None:
    opening, scenes = read(page)
    for title, aloud, notes in scenes:
        scene = writing.start(move, title, aloud, scene=True)
        if notes:
            writing.annotate(move, scene.id, title, notes)
    if opening:
        writing.write_tips(move, f"{move.world.prepared.tips}\n\n{opening}".lstrip())
