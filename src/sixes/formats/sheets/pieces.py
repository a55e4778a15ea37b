"""A line of a typed sheet, cut into skills, statuses, XP and other text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sixes import limits
from sixes.errors import OverLimit
from sixes.formats.sheets.labels import kind_of
from sixes.formats.sheets.markup import QUOTE, SEALED, is_quote, literal, unmarked, unseal

LEVEL_WORD = r"(?:level|lvl|lv|rank|niveau)\.? ?"
XP_WORD = r"(?:(?:current |unspent )?(?:x\.? ?p\.?|exp\.?|experience(?: points?)?))"
FIRST = re.compile(r"\bdo (?:any|some) ?thing\b", re.I)

_MOST_PIECES = 4 * limits.SKILLS
_LONGEST = 3 * limits.LINE  # for one piece, with sealed text counted as one character
_N = r"[0-9]{1,20}"
_DICE = r"(?: ?d6| dice| die|d)"
_MARK = rf"(?:{LEVEL_WORD})?(-?{_N}){_DICE}?"
_MINUS = re.compile(r"(?<![^\s(\[,;:])[−–‑](?=\d)")
_LEVEL_FIRST = re.compile(
    rf"(?:^|(?<=[,;.>•|] )|(?<=and ))({LEVEL_WORD}-?{_N})(?: skills?)?(?: ?:| [-–—]|\.) ?(?=\D)", re.I
)
_BRACKETS = r"\([^()]*+\)|\[[^\[\]]*+\]"
_SEPARATOR = re.compile(
    rf"{_BRACKETS}|\b(?:lvl|lv|mrs?|ms|dr|st|vs|prof|sgt|capt|exp|no(?=\. ?\d))\."
    r"|\b(?:[a-z]\.){2,9}|\bx\.p|(?-i:\b[A-Z]\.)"
    r"|(?P<cut>[-=]{0,3}>++|[→⇒➜;•·、，；。]|,(?!\d{3}\b)|(?<![.!])[.!]++(?= |;|$)|(?<=[\d)])\.(?=[^\W\d])"
    rf"|(?:(?<= )(?:-{{1,3}}|[–—])(?= )|(?<= )--|[|—])(?! ?{_MARK} ?(?:$|[,;|.]))"
    rf"|(?<= )and(?= {LEVEL_WORD}\d)|(?<=[\"”»]) (?=[\"“«])"
    r"|(?:(?<=[\d)\]\"”»])|(?<=[\d)\]\"”»] ))(?:/(?! ?\d)|(?<= )(?:and|&|et|und|\*)(?= )|(?<= )-(?=[^\W\d])))",
    re.I,
)
_XP_AFTER = re.compile(rf"[(\[]?\b{XP_WORD} ?[:=|–-]? ?[(\[]?(?<!\S-)(?<! -)({_N})[)\]]{{0,2}}(?![\w/])", re.I)
_XP_BEFORE = re.compile(rf"[(\[]?(?<![\w+/-])({_N}) ?{XP_WORD}(?!\w)[)\]]?", re.I)
_ASIDE = re.compile(r" ?\(([^()]*+)\)$")
_BRACKETED = re.compile(rf" ?[(\[] ?{_MARK} ?[)\]]$", re.I)
_BARE = re.compile(rf"(?: [-–—|=])? {_MARK}$|(?<=[\"”»\u3040-\u9fff])({_N})$", re.I)
_LEADING = re.compile(rf"(?:[(\[]?{LEVEL_WORD}(-?{_N})[)\]]?|({_N})d6:?|[(\[]({_N})[)\]]) (.+?)(?: skill)?", re.I)
_STATUS = re.compile(rf"[(\[]?([+-]{_N})[)\]]? (.+)")
_STATUS_LAST = re.compile(rf"(.+?):? [(\[]?([+-]{_N})[)\]]?")
_TAGGED = re.compile(rf"skill:? (?={QUOTE})", re.I)
_RUN_ON = re.compile(r"(?:(?<=\d\))|(?<=\dd6)) (?=[^\W\d_])(?=[^()]{1,200}(?:\(\d|\dd6))")
_RUN_ON_BARE = re.compile(r"(?<=\d) (?=[A-Z])")
_FROM = re.compile(r"(?:from|parent:?|grew from) (.+)", re.I)
_SENTENCE_END = re.compile(
    r" (?:at|of|to|is|was|were|are|am|an?|the|about|got|ha(?:ve|s|d)|than|with|and|or|only|for|by)$"
)
_SENTENCE_START = re.compile(r"(?:I|[Ww]e|[Hh]e|[Ss]he|[Tt]hey|[Ii]t|[Yy]ou|[Tt]here|[Tt]hen|[Ss]ee)(?:['’]\w+)? [a-z]")
_ROLL = re.compile(r"\b(?:rolled|rolls)(?: an?| of)?:? [(\[]?\d{1,4}(?!\d)(?:d6)?(?: [a-z]|,\d| ?=|:)")
_LETTER = re.compile(rf"[^\x00-@\[-`{{-~]|[{SEALED}]")
_SEALED_RUN = re.compile(f"[{SEALED}]+")


@dataclass
class Piece:
    kind: Literal["skill", "status", "xp", "text"]
    text: str  # as typed, and still sealed
    name: str = ""
    number: int = 0
    after: str = ""  # the separator before it
    parent: str | None = None
    orphan: bool = False
    origin: str = ""
    aside: str = ""
    tagged: bool = False  # introduced by the word "Skill"
    remark: str = ""

    @property
    def chained(self) -> bool:
        return self.after.endswith((">", "→", "⇒", "➜"))

    @property
    def starts_a_sheet(self) -> bool:
        return self.kind == "xp" or (self.kind == "skill" and self.number == 1 and bool(FIRST.fullmatch(self.name)))


@dataclass(frozen=True)
class Context:
    brackets: bool  # most levels in this text are in brackets, so "Radio 4 (3)" is of level 3
    section: str


def uses_brackets(text: str) -> bool:
    return len(re.findall(r"[^\d\s] ?\(\d\)", text)) > len(re.findall(r"[^\W\d] \d\b(?! ?\(\d)", text))


def _unquoted(name: str) -> str:
    if len(name) > 2 and name[0] in "'‘" and name[-1] in "'’":
        return unseal(name[1:-1])
    return literal(name)


def take_asides(text: str, piece: Piece) -> str:
    """Move what brackets at the end say of a skill's parent and origin to the piece."""
    for _ in range(3):
        if not (aside := _ASIDE.search(text)):
            break
        if aside[1] == "no parent":
            piece.orphan = True
        elif aside[1].startswith("earned by "):
            piece.origin = literal(aside[1].removeprefix("earned by "))
        elif (parent := _FROM.fullmatch(aside[1])) and not piece.parent:
            piece.parent = literal(parent[1] if is_quote(parent[1]) else _BARE.sub("", parent[1]))
        else:
            break
        text = text[: aside.start()]
    return text


def _name_and_level(text: str, piece: Piece, context: Context) -> tuple[str, str] | None:
    if leading := _LEADING.fullmatch(text):
        return leading[4], leading[1] or leading[2] or leading[3]
    bracketed, aside = _BRACKETED.search(text), _ASIDE.search(text)
    rest = text[: aside.start()] if aside else text
    inner = _BARE.search(rest) or (_BRACKETED.search(rest) if aside else None)
    if bracketed and (not inner or (context.brackets and inner.re is _BARE)):
        return text[: bracketed.start()], bracketed[1]
    if inner:
        piece.aside = unseal(aside[1]) if aside else ""
        return rest[: inner.start()], inner[1] or inner[2]
    return None


def _skill(text: str, context: Context) -> Piece | None:
    piece = Piece("skill", text, tagged=bool(_TAGGED.match(text)))
    text = take_asides(text.partition(" ")[2] if piece.tagged else text, piece)
    if len(text) > 2 and text[0] in "'‘" and text[-1] in "'’":
        text = text[1:-1]
    if not (parts := _name_and_level(text, piece, context)):
        return None
    name, piece.number = parts[0].strip(), int(parts[1])
    if not _LETTER.search(name) or name.endswith(":") or kind_of(name) == "field" or name.lower() == "skill slots":
        return None
    if context.section != "skills" and _SENTENCE_END.search(name):
        return None
    piece.name = _unquoted(name)
    if re.search(r" \d+ ", name):
        piece.remark = f"“{piece.name}” is read as one skill; if it is two, put a comma between them."
    return piece


def _one(text: str, context: Context) -> Piece:
    if (status := _STATUS.fullmatch(text)) and _LETTER.search(status[2]):
        return Piece("status", text, _unquoted(status[2]), int(status[1]))
    if context.section == "statuses" and (status := _STATUS_LAST.fullmatch(text)):
        return Piece("status", text, _unquoted(status[1]), int(status[2]))
    return _skill(text, context) or Piece("text", text)


def _within(text: str, context: Context, depth: int = 0) -> list[Piece]:
    """The pieces of text that has no separator in it."""
    text = text.strip(" :")
    if not text:
        return []
    if depth > 2 or len(_SEALED_RUN.sub("_", text)) > _LONGEST:
        return [Piece("text", text)]
    tag = _TAGGED.match(text)
    if is_quote(quote := text[tag.end() if tag else 0 :]):
        inside = list(_cut(unmarked(literal(quote)), context, depth + 1))
        if any(piece.kind == "text" for piece in inside):
            return [Piece("text", text)]
        for piece in inside:
            piece.tagged = bool(tag)
        return inside
    if xp := _XP_AFTER.search(text) or _XP_BEFORE.search(text):
        before, after = text[: xp.start()].strip(" :"), _within(text[xp.end() :], context, depth + 1)
        if _SENTENCE_START.match(before) or any(piece.kind == "text" for piece in after):
            return [Piece("text", text)]
        return [*_within(before, context, depth + 1), Piece("xp", xp[0], number=int(xp[1])), *after]
    first = FIRST.search(text)
    if first and first.start() and not _LEADING.fullmatch(text):
        rest = _within(text[first.start() :], context, depth + 1)
        if rest[0].starts_a_sheet and text[: first.start()].strip(" '‘"):
            return [Piece("text", text[: first.start()].strip(" :")), *rest]
    run_on = _RUN_ON_BARE if re.match(rf"{FIRST.pattern} 1 (?-i:[A-Z])", text, re.I) else _RUN_ON
    return [_one(part, context) for part in ([text] if _LEADING.fullmatch(text) else run_on.split(text))]


def _cut(text: str, context: Context, depth: int = 0) -> Iterator[Piece]:
    text = _LEVEL_FIRST.sub(r"\1 ", _MINUS.sub("-", text)) + ";"
    start, after, count = 0, "", 0
    for separator in _SEPARATOR.finditer(text):
        if not separator["cut"]:
            continue
        if (count := count + 1) > _MOST_PIECES:
            raise OverLimit(f"That line lists too much: a sheet can have at most {limits.SKILLS} skills.")
        part = text[start : separator.start()].strip()
        if after == "," or after.isalpha():
            part = part.removeprefix("and ")
        for piece in _within(part, context, depth):
            piece.after, after = after, ""
            yield piece
        start, after = separator.end(), separator["cut"]


def joined(first: Piece, second: Piece) -> str:
    space = "" if second.after[:1] in ",.;!" else " "
    return f"{first.text}{space}{second.after} {second.text}"


def pieces_of(text: str, context: Context) -> list[Piece]:
    """Neighbouring pieces of other text come back as one."""
    if _ROLL.search(text):
        return [Piece("text", text)]
    pieces: list[Piece] = []
    for piece in _cut(text, context):
        if piece.kind == "text" and pieces and pieces[-1].kind == "text":
            pieces[-1].text = joined(pieces[-1], piece)
        else:
            pieces.append(piece)
    skills = [piece for piece in pieces if piece.kind != "text"]
    if (
        context.section not in ("skills", "among skills")
        and skills
        and all(_SENTENCE_START.match(piece.text) for piece in skills)
    ):
        return [Piece("text", text)]
    return pieces
