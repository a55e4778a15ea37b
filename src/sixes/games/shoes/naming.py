"""A form's name box, into which people type a skill or status as a sheet writes it: `Archery 3`, `-3 On Fire`."""

import re

from sixes.engine.line import Line
from sixes.engine.offers import Answers
from sixes.errors import NotUnderstood
from sixes.text.messages import _
from sixes.text.names import fold
from sixes.text.phrases import quoted

_SIGNED = re.compile(r"[+-][0-9]+ .")
_ENDS_SIGNED = re.compile(r". [+-][0-9]+$")


def is_signed(text: str) -> bool:
    return bool(_SIGNED.match(fold(text)))


def skill_in(text: str) -> tuple[str, int | None]:
    """Its name and any level. In quotes, a number is part of the name."""
    line = Line(text)
    level = line.cut_number() if line.ending(1) else None
    return line.name(), level


def status_in(text: str) -> tuple[str, int | None]:
    """Its name and any modifier, which has a sign."""
    line = Line(text)
    modifier = line.read_number() if is_signed(text) else line.cut_number() if _ENDS_SIGNED.search(fold(text)) else None
    return line.name(), modifier


def settled(typed: tuple[str, int | None], answers: Answers, field: str, default: int) -> tuple[str, int]:
    """With the number from the name's box or from its own. Two that differ are never guessed between."""
    (name, within), apart = typed, answers.number(field) if answers.text(field) else None
    if within is not None and apart not in (None, within):
        problem = _("{text} says {within}, and the next box {apart}; keep one, or put the whole name in quotes.")
        raise NotUnderstood(problem.fill(text=quoted(answers.text("name")), within=within, apart=apart))
    return name, next(number for number in (within, apart, default) if number is not None)


def fixed(typed: tuple[str, int | None], answers: Answers, number: int) -> str:
    """Where the rules give the number, only that one is left out of the name: `Area 51` stays whole."""
    return typed[0] if typed[1] in (None, number) else answers.name()
