"""A place in some dice notation, and the refusals that point at it."""

import re

from sixes.errors import NotUnderstood, OverLimit, Refused
from sixes.text.messages import Message, _

# Translators: dice notation, here and in every refusal of it, is typed the same way in all languages.
EXAMPLES = _("3d6+1, 2d6kl1, d20 or d66")
_PLAIN = {
    **str.maketrans("−–—‐‑‒×·∗÷", "------***/"),
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},  # as East Asian keyboards type
}


def plainly(text: str) -> str:
    """In lower case with plain signs, letter for letter."""
    return text.lower() if text.isascii() else "".join(letter.lower()[0] for letter in text.translate(_PLAIN))


class Scanner:
    def __init__(self, text: str) -> None:
        self.typed = " ".join(text.split())
        self.text = plainly(self.typed)
        self.at = 0

    def __bool__(self) -> bool:
        return self.at < len(self.text)

    def sees(self, pattern: str) -> re.Match[str] | None:
        # A pattern is compiled only when there is something to try it on, to keep a plain roll quick to start.
        return re.compile(pattern).match(self.text, self.at) if self else None

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def before_a_sign(self) -> bool:
        return self.text.startswith(("+", "-", " +", " -"), self.at)

    def skip(self, signs: str) -> str:
        """Read one of those signs, if it comes next."""
        at = self.at + self.text.startswith(" ", self.at)
        if at < len(self.text) and self.text[at] in signs:
            self.at = at + 1
            return self.text[at]
        return ""

    def refusal(self, problem: Message) -> NotUnderstood:
        """The problem may speak of the whole `text`, the `rest` that is unread, and some `examples`."""
        return NotUnderstood(problem.fill(text=quote(self.typed), rest=quote(self.typed[self.at :]), examples=EXAMPLES))


def quote(text: str) -> Message:
    text = text.strip()
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:30])
    # Translators: your quotation marks, round some dice notation.
    return _('"{text}"', text=shown + "…" * (len(text) > 30))


def number(digits: str, limit: int, too_large: Message, refusal: type[Refused] = OverLimit) -> int:
    # Twenty digits are past every limit, and int() itself fails on thousands of them.
    found = int(digits.lstrip("0")[:20] or "0")
    if found > limit:
        raise refusal(too_large.fill(most=limit))
    return found


def either(problem: Message, piece: str, one: str, other: str) -> NotUnderstood:
    """For a `piece` that has two readings, each with a way to write it."""
    return NotUnderstood(problem.fill(piece=quote(piece), one=one, other=other))
