"""Reading what follows a pool's dice: keep and drop, reroll, explode and count."""

import re

from sixes import limits
from sixes.dice.pools import Point, Pool
from sixes.dice.scanner import Scanner, either, number, quote
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import Message, _

USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
TOO_LARGE = _("A number in a roll can be at most {most:,}.")
_MOST_REROLL_POINTS = 10

_LETTERS = r"k[hl]?|[dp][hl]|d(?= ?[0-9])|r[or]?|i[re]|e(?![a-z])|[tf](?= ?[0-9<>=≤≥])"
# After a space, letters must stand alone: `2d6 kick` keeps nothing. A lone `e` is "and" in several languages.
_MODIFIER = rf"(?:{_LETTERS})| (?!e [^\W\d])(?:{_LETTERS})(?![^\W\d]|['’][^\W\d]|-[^\W\d]{{3}})| ?![!po]?| ?(?=[<>=≤≥])"
_POINT = r" ?([<>]=?|[=≤≥]) ?(-?)([0-9]+)"
_WAYS = {"≤": "<", "≥": ">"}


def modified(scanner: Scanner, pool: Pool) -> Pool:
    start, failing = scanner.at, "="
    while found := next_modifier(scanner):
        word, before = found[0].strip(), pool
        if word.startswith(("k", "d", "p")):
            pool, repeated = _keeping(scanner, pool, found[0]), bool(pool.keep)
        elif word in ("r", "ro", "rr", "ir"):
            pool = _rerolling(scanner, pool, word)
            repeated = before.reroll not in ("", pool.reroll)
        elif word.startswith(("!", "e", "ie")):
            pool, repeated = _exploding(scanner, pool, found[0]), bool(pool.explode)
        elif word == "f":
            pool, repeated = pool._replace(failure=_needed(scanner, "=")), bool(pool.failure)
        else:
            pool, repeated = pool._replace(success=_needed(scanner, ">")), bool(pool.success)
            failing = "<" if word == "t" else "="  # Dice Maiden, whose spelling that is, fails every face up to f
        if repeated:
            problem = _("{piece} is one too many: dice can keep or drop, reroll, explode and count in one way each.")
            raise NotUnderstood(problem.fill(piece=quote(scanner.typed[found.start() : scanner.at])))
    if pool.failure and pool.failure.way == "=" and pool.failure.number > pool.faces[0]:
        pool = pool._replace(failure=Point(failing, pool.failure.number))
    return _checked(pool, quote(scanner.typed[start : scanner.at])) if scanner.at > start else pool


def next_modifier(scanner: Scanner) -> re.Match[str] | None:
    # The pattern is slow to compile, and most rolls go straight on to a sign.
    return None if scanner.before_a_sign() else scanner.take(_MODIFIER)


def counted(scanner: Scanner, pool: Pool) -> Pool:
    """Reads only successes, and any failures."""
    success = _needed(scanner, "=")
    failure = _needed(scanner, "=") if scanner.take(r" ?f(?= ?[0-9<>=])") else None
    return pool._replace(success=success, failure=failure)


def _point(scanner: Scanner, bare: str, digits: str = r" ?([0-9]+)") -> Point | None:
    """`bare` is the way of a number that has no sign before it."""
    if found := scanner.take(_POINT):
        size = number(found[3], limits.NUMBER, TOO_LARGE)
        return Point(_WAYS.get(found[1], found[1][0]), -size if found[2] else size)
    found = scanner.take(digits)
    return Point(bare, number(found[1], limits.NUMBER, TOO_LARGE)) if found else None


def _needed(scanner: Scanner, bare: str) -> Point:
    if point := _point(scanner, bare):
        return point
    raise scanner.refusal(_("{rest} needs one sign and then a number, as in 5d6>4."))


def _keeping(scanner: Scanner, pool: Pool, typed: str) -> Pool:
    word = typed.strip()
    if scanner.sees(r"[<>=]"):
        raise scanner.refusal(_("Say how many dice to keep or drop before {rest}, as in 4d6kh3."))
    digits = scanner.take(r" ?([0-9]+)")
    count = number(digits[1] if digits else "1", limits.NUMBER, TOO_LARGE)
    if typed == " d" and count in USUAL_SIDES:
        problem = _("{piece} could mean two things: write {one} to add a die, or {other} to drop the lowest.")
        raise either(problem, f"d{count}", f"+d{count}", f"dl{count}")
    return pool._replace(keep={"k": "kh", "d": "dl", "ph": "dh", "pl": "dl"}.get(word, word), kept=count)


def _rerolling(scanner: Scanner, pool: Pool, word: str) -> Pool:
    # Only Avrae writes rr, and there < and > leave out the number itself.
    strict = word == "rr" and scanner.sees(r" ?[<>](?!=)")
    point = _point(scanner, "<" if word == "ir" else "=") or Point("=", pool.faces[0])
    if strict:
        short = Point(point.way, point.number + (1 if point.way == ">" else -1))
        problem = _("{piece} could mean two things: write {one} to reroll that number too, or {other} to leave it.")
        raise either(problem, f"rr{point}", f"r{point}", f"r{short}")
    if len(pool.reroll_on) == _MOST_REROLL_POINTS:
        raise OverLimit(_("Dice can list at most {most} rerolls: use r< or r> for more.", most=_MOST_REROLL_POINTS))
    return pool._replace(reroll="ro" if word == "ro" else "r", reroll_on=(*pool.reroll_on, point))


def _exploding(scanner: Scanner, pool: Pool, typed: str) -> Pool:
    word, top = typed.strip(), pool.faces[-1]
    if typed.startswith(" !") and scanner.sees(r" ?[^\W\d]{3}"):
        problem = _("{piece} could mean two things: write {one} to explode, or {other} before a comment.")
        raise either(problem, "!", f"{pool}!", f"{pool} #")
    point = _point(scanner, "=", r"([0-9]+)") if word[0] == "!" else _point(scanner, ">" if word == "ie" else "=")
    point = Point("=", top) if point in (None, (">", top)) else point
    if word == "e":  # Avrae's goes on exploding, and Dice Maiden's does not.
        problem = _(
            "{piece} could mean two things: write {one} to explode again and again, or {other} to explode once."
        )
        raise either(problem, f"e{point}", f"!{point}", f"!o{point}")
    return pool._replace(explode="!" if word == "ie" else word, explode_on=point)


def _checked(pool: Pool, piece: Message) -> Pool:
    # Every run of faces that the points treat alike has one of these in it.
    points = (*pool.reroll_on, *filter(None, [pool.explode_on]))
    near = {point.number + step for point in points for step in (-1, 0, 1)} | {pool.faces[0], pool.faces[-1]}
    faces = [face for face in near if face in pool.faces]
    staying = [face for face in faces if pool.reroll != "r" or not pool.rerolls(face)]
    problem = None
    if not staying:
        problem = _("{piece} rerolls every face, so it would never stop.")
    elif pool.explode != "!o" and all(map(pool.explodes, staying)):
        problem = _("{piece} explodes on every face, so it would never stop.")
    elif not all(any(map(point.fits, faces)) for point in points):
        problem = _("{piece} rerolls or explodes on a face that these dice do not have.")
    elif pool.failure and not pool.success:
        problem = _("{piece} counts failures, which needs successes too, as in 5d10>8f1.")
    elif pool.keep.startswith("d") and pool.kept >= pool.size:
        problem = _("{piece} drops every die: keep at least one.")
    elif pool.keep.startswith("k") and not pool.kept:
        problem = _("Keep at least one die, not 0.")
    elif pool.kept > pool.size and not pool.grows:
        problem = _("You cannot keep more dice than the {most:,} you roll.", most=pool.size)
    if problem:
        raise NotUnderstood(problem.fill(piece=piece))
    if pool.keep.startswith("d") and not pool.grows:
        return pool._replace(keep="kh" if pool.keep == "dl" else "kl", kept=pool.size - pool.kept)
    return pool
