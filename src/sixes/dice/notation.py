"""Reading dice notation: `3d6+1`, `2d6kl1`, `d20-d4`, `d66`, `d%`."""

import re
from functools import lru_cache

from sixes import limits
from sixes.dice.expression import D66, Constant, Expression, Pool, Term
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import Message, _

__all__ = ["Expression", "looks_like_dice", "parse"]

_MINUSES = str.maketrans("−–—‐‑‒", "------")
_TERM = re.compile(
    r"(?P<sign>[+-]?) ?(?:"
    r"(?P<size>[0-9]*+) ?d ?(?P<sides>[0-9]+|%)(?: ?(?P<keep>k[hl]) ?(?P<kept>[0-9]*))?"
    r"|(?P<number>[0-9]+)"
    r") ?"
)

# These are compiled only when they are needed, to keep a plain roll quick to start.
_STARTS_LIKE_DICE = r"[-+*/(). 0-9]*d(?: ?[0-9%]|f\b)|[-+(]?[0-9]+ ?[-+*/×][-+*/×(). 0-9]*$"
_UNSUPPORTED = {
    r"!": _("Exploding dice (!) are not supported: try something like {examples}."),
    r"[-+]? ?d ?f\b": _("Fudge dice (dF) are not supported: try something like {examples}."),
    r"[*/×÷]|x ?[0-9]": _("Multiplying and dividing are not supported: try something like {examples}."),
    r"[-+]? ?[()]": _("Parentheses are not supported: try something like {examples}."),
    r"[<>=]": _("Counting successes is not supported: try something like {examples}."),
    r"r[or]?[0-9<>=]": _("Rerolls are not supported: try something like {examples}."),
    r"d[hl]|k[0-9]": _("Keep the highest dice with kh, or the lowest with kl: try something like {examples}."),
    r"[.,][0-9]": _("Numbers must be whole, and written in digits alone: try something like {examples}."),
}
_EXAMPLES = _("3d6+1, 2d6kl1, d20 or d66")
_TOO_MANY_DICE = _("A roll can have at most {most:,} dice.")
_TOO_MANY_SIDES = _("A die can have at most {most:,} sides.")
_TOO_MANY_KEPT = _("You cannot keep more dice than the {most:,} you roll.")


def looks_like_dice(text: str) -> bool:
    """Whether `text` was meant as notation, right or wrong, rather than as a name."""
    return re.match(_STARTS_LIKE_DICE, _tidy(text)) is not None


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    notation = _tidy(text)
    if not notation:
        raise NotUnderstood(_("Say which dice to roll: try something like {examples}.", examples=_EXAMPLES))
    terms: list[Term] = []
    position = 0
    while position < len(notation):
        found = _TERM.match(notation, position)
        if not found or (terms and not found["sign"]):
            raise NotUnderstood(_why_not_notation(notation, position).fill(examples=_EXAMPLES))
        if len(terms) == limits.TERMS:
            raise OverLimit(_("A roll can have at most {most:,} terms.", most=limits.TERMS))
        terms.append(_term(found))
        position = found.end()
    if len(text) > limits.LINE:
        raise OverLimit(_("A roll can be at most {most:,} characters long.", most=limits.LINE))
    expression = Expression(tuple(terms))
    if expression.size > limits.DICE:
        raise OverLimit(_TOO_MANY_DICE.fill(most=limits.DICE))
    return expression


def _tidy(text: str) -> str:
    return " ".join((text if text.isascii() else text.translate(_MINUSES)).lower().split())


def _term(found: re.Match[str]) -> Term:
    minus, size_digits, sides_digits, keep, kept_digits, number = found.groups()
    sign = -1 if minus == "-" else 1
    if number:
        return Constant(sign, _number(number, limits.NUMBER, _("A number in a roll can be at most {most:,}.")))
    size = _number(size_digits or "1", limits.DICE, _TOO_MANY_DICE)
    sides = 100 if sides_digits == "%" else _number(sides_digits, limits.NUMBER, _TOO_MANY_SIDES)
    if not size:
        raise NotUnderstood(_("Roll at least one die, not 0."))
    if not sides:
        raise NotUnderstood(_("A die needs at least one side, not 0."))
    if sides == 66:
        if keep:
            raise NotUnderstood(_("A d66 is read as tens and ones, so it cannot keep the highest or lowest."))
        return D66(sign, size)
    if not keep:
        return Pool(sign, size, sides, "", size)
    kept = _number(kept_digits or "1", size, _TOO_MANY_KEPT, NotUnderstood)
    if not kept:
        raise NotUnderstood(_("Keep at least one die, not 0."))
    return Pool(sign, size, sides, "kh" if keep == "kh" else "kl", kept)


def _number(digits: str, limit: int, too_large: Message, refusal: type[Exception] = OverLimit) -> int:
    # Twenty digits are past every limit, and int() itself fails on thousands of them.
    number = int(digits.lstrip("0")[:20] or "0")
    if number > limit:
        raise refusal(too_large.fill(most=limit))
    return number


def _why_not_notation(notation: str, position: int) -> Message:
    rest = notation[position:]
    for pattern, reason in _UNSUPPORTED.items():
        if re.match(pattern, rest):
            return reason
    if not position:
        problem = _("{text} is not dice notation: try something like {examples}.")
    elif rest in ("+", "-"):
        problem = _("Dice or a number must follow the last {sign}: try something like {examples}.", sign=rest)
    else:
        problem = _("{text} stops being dice notation at {rest}: try something like {examples}.", rest=_quote(rest))
    return problem.fill(text=_quote(notation))


def _quote(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    return f'"{shown}…"' if len(text) > 30 else f'"{shown}"'
