"""Reading dice notation: `3d6+1`, `2d6kl1`, `d20-d4`, `d66`, `d%`."""

import re
from functools import lru_cache

from sixes import limits
from sixes.dice.expression import D66, Constant, Expression, Pool, Term
from sixes.errors import NotUnderstood, OverLimit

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
    r"!": "Exploding dice (!) are not supported",
    r"[-+]? ?d ?f\b": "Fudge dice (dF) are not supported",
    r"[*/×÷]|x ?[0-9]": "Multiplying and dividing are not supported",
    r"[-+]? ?[()]": "Parentheses are not supported",
    r"[<>=]": "Counting successes is not supported",
    r"r[or]?[0-9<>=]": "Rerolls are not supported",
    r"d[hl]|k[0-9]": "Keep the highest dice with kh, or the lowest with kl",
    r"[.,][0-9]": "Numbers must be whole, and written in digits alone",
}
_EXAMPLES = "try something like 3d6+1, 2d6kl1, d20 or d66."
_TOO_MANY_DICE = "A roll can have at most {:,} dice."


def looks_like_dice(text: str) -> bool:
    """Whether `text` was meant as notation, right or wrong, rather than as a name."""
    return re.match(_STARTS_LIKE_DICE, _tidy(text)) is not None


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    notation = _tidy(text)
    if not notation:
        raise NotUnderstood(f"Say which dice to roll: {_EXAMPLES}")
    terms: list[Term] = []
    position = 0
    while position < len(notation):
        found = _TERM.match(notation, position)
        if not found or (terms and not found["sign"]):
            raise _not_notation(notation, position)
        if len(terms) == limits.TERMS:
            raise OverLimit(f"A roll can have at most {limits.TERMS:,} terms.")
        terms.append(_term(found))
        position = found.end()
    if len(text) > limits.LINE:
        raise OverLimit(f"A roll can be at most {limits.LINE:,} characters long.")
    expression = Expression(tuple(terms))
    if expression.size > limits.DICE:
        raise OverLimit(_TOO_MANY_DICE.format(limits.DICE))
    return expression


def _tidy(text: str) -> str:
    return " ".join((text if text.isascii() else text.translate(_MINUSES)).lower().split())


def _term(found: re.Match[str]) -> Term:
    minus, size_digits, sides_digits, keep, kept_digits, number = found.groups()
    sign = -1 if minus == "-" else 1
    if number:
        return Constant(sign, _number(number, limits.NUMBER, "A number in a roll can be at most {:,}."))
    size = _number(size_digits or "1", limits.DICE, _TOO_MANY_DICE)
    sides = 100 if sides_digits == "%" else _number(sides_digits, limits.NUMBER, "A die can have at most {:,} sides.")
    if not size:
        raise NotUnderstood("Roll at least one die, not 0.")
    if not sides:
        raise NotUnderstood("A die needs at least one side, not 0.")
    if sides == 66:
        if keep:
            raise NotUnderstood("A d66 is read as tens and ones, so it cannot keep the highest or lowest.")
        return D66(sign, size)
    if not keep:
        return Pool(sign, size, sides, "", size)
    kept = _number(kept_digits or "1", size, "You cannot keep more dice than the {:,} you roll.", NotUnderstood)
    if not kept:
        raise NotUnderstood("Keep at least one die, not 0.")
    return Pool(sign, size, sides, "kh" if keep == "kh" else "kl", kept)


def _number(digits: str, limit: int, too_large: str, refusal: type[Exception] = OverLimit) -> int:
    # Twenty digits are past every limit, and int() itself fails on thousands of them.
    number = int(digits.lstrip("0")[:20] or "0")
    if number > limit:
        raise refusal(too_large.format(limit))
    return number


def _not_notation(notation: str, position: int) -> NotUnderstood:
    rest = notation[position:]
    for pattern, reason in _UNSUPPORTED.items():
        if re.match(pattern, rest):
            return NotUnderstood(f"{reason}: {_EXAMPLES}")
    if position and rest in ("+", "-"):
        return NotUnderstood(f"Dice or a number must follow the last {rest}: {_EXAMPLES}")
    if not position:
        return NotUnderstood(f"{_quote(notation)} is not dice notation: {_EXAMPLES}")
    return NotUnderstood(f"{_quote(notation)} stops being dice notation at {_quote(rest)}: {_EXAMPLES}")


def _quote(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    return f'"{shown}…"' if len(text) > 30 else f'"{shown}"'
