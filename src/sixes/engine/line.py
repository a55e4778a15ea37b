"""Reading a table line from left to right, where a name may hold any word and may be shortened."""

import re
from collections.abc import Callable, Collection, Mapping
from itertools import takewhile
from typing import TypeAlias, TypeVar

from sixes import limits
from sixes.errors import NotUnderstood
from sixes.text.messages import NOTHING, Message, _, pgettext
from sixes.text.names import as_name, fold, unknown, whole_number
from sixes.text.phrases import one_of, quoted
from sixes.text.terms import as_typed

T = TypeVar("T")

_QUOTES = '"“”„'
_QUOTED = f"[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}]"
_WORD = re.compile(rf"{_QUOTED}(?=[\s,]|$)|,|[^\s,]+")
_IS_QUOTED = re.compile(_QUOTED)
_MORE_DIGITS = re.compile(r"[.,]?\d")
_NUMBERED = re.compile(r"(.+) \d+")
_Phrases: TypeAlias = dict[int, str]  # ways to read on, shortest first, each under the word that it stops before


def begun(text: str, names: Collection[str]) -> list[str]:
    """The name that `text` is, or else those that it starts."""
    if text in names:  # an old table may hold two that look alike
        return [text]
    typed = fold(text)
    if not typed:
        return []
    return [name for name in names if fold(name) == typed] or [name for name in names if _starts(fold(name), typed)]


def _starts(name: str, typed: str) -> bool:
    """A number must match whole: `Rat 1` is not Rat 12."""
    return name.startswith(typed) and not (typed[-1].isdigit() and _MORE_DIGITS.match(name, len(typed)))


def _has_word(name: str, typed: str) -> bool:
    return any(_starts(name[at + 1 :], typed) for at, letter in enumerate(name) if letter == " ")


def _is_part(text: str, names: Collection[str]) -> bool:
    typed = fold(text)
    return text in names or any(typed in fold(name) for name in names)


def shortened(text: str, names: Collection[str]) -> list[str]:
    """The names that `text` could stand for: those that it begins, or else those with a word that it begins."""
    typed = fold(text)
    holding = [name for name in names if typed in fold(name)] if typed else []
    return holding and (begun(text, holding) or [name for name in holding if _has_word(fold(name), typed)])


def _unknown(text: str, names: Collection[str], what: Message) -> NotUnderstood:
    """A line takes only the English of a built-in name, so a reader is told that beside their own word."""
    problem = unknown(text, names, what).message
    return NotUnderstood(problem.fill(others=one_of(map(as_typed, names))) if "others" in problem.slots else problem)


def find(text: str, known: Mapping[str, T], what: Message) -> T:
    matches = shortened(text, known)
    if not matches:
        raise _unknown(text, known, what)
    if len(matches) > 1:
        raise NotUnderstood(
            _(
                "{text} could be {names}; type more of the name.",
                text=quoted(text),
                names=one_of(map(as_typed, matches)),
            )
        )
    return known[matches[0]]


class Line:
    """The words of a line that are still to be read."""

    def __init__(self, text: str, usage: Message = NOTHING) -> None:
        self._text = text
        self._spans = list(map(re.Match.span, _WORD.finditer(text)))
        # A quoted word keeps its quotes here, so that it is never taken for a keyword.
        self._words: list[str] = _WORD.findall(text.lower())
        self._at = 0
        self._found: tuple[object, _Phrases] = None, {}  # the same words are often tried as several things
        self.usage = usage

    def __bool__(self) -> bool:
        return self._at < len(self._words)

    def confused(self, problem: Message) -> NotUnderstood:
        """The problem is a sentence without its stop."""
        if self.usage:
            # Translators: {problem} is a sentence without its stop. Of {usage}, only capitals are translated
            return NotUnderstood(_("{problem}; write it like this: {usage}", problem=problem, usage=self.usage))
        return NotUnderstood(_("{problem}.", problem=problem))

    def ahead(self, until: Collection[str] = ()) -> str:
        """The text up to the first of those keywords, left unread."""
        return next(iter(self._phrases(until).values()), "")

    def sees(self, *keywords: str) -> bool:
        return self._at < len(self._words) and self._words[self._at] in keywords

    def skip(self, *keywords: str) -> bool:
        """Read one of those keywords, if it comes next."""
        found = self.sees(*keywords)
        self._at += found
        return found

    def expect(self, *keywords: str) -> None:
        if not self.skip(*keywords):
            raise self.confused(_("The word {word} is missing", word=quoted(keywords[0])))

    def finish(self) -> None:
        if self:
            raise self.confused(_("{text} is not understood here", text=quoted(self.ahead())))

    def until(self, keywords: Collection[str] = ()) -> str:
        self._at, text = next(iter(self._phrases(keywords).items()), (self._at, ""))
        return text

    def rest(self) -> str:
        return self.until()

    def verbatim(self) -> str:
        """All that is left, with its quotes."""
        text = self._text[self._spans[self._at][0] : self._spans[-1][1]] if self else ""
        self._at = len(self._words)
        return text

    def name(self, what: Message = pgettext("what is asked for", "name")) -> str:
        """All that is left, as a new name."""
        if not self:
            # Translators: {what} is a "what is asked for", a bare noun of any gender, so let nothing agree with it
            raise self.confused(_("The {what} is missing", what=what))
        return as_name(self.rest(), what)

    def pick(self, known: Mapping[str, T], what: Message, until: Collection[str] = ()) -> T:
        """Read a known name that ends at one of those keywords, or with the line."""
        return self._pick(known, what, self._phrases(until))

    def pick_first(self, known: Mapping[str, T], what: Message) -> T:
        """Read a known name that any words may follow."""
        phrases, names = self._phrases(set(self._words)), set(map(fold, known))
        whole = {end: text for end, text in phrases.items() if fold(text) in names}
        name = self._pick({name: name for name in known}, what, whole or phrases)
        if self._numbers_another(name, names, in_full=bool(whole)):
            raise _unknown(phrases.get(self._at + 1, name), known, what)
        return known[name]

    def pick_several(self, known: Mapping[str, T], what: Message, until: Collection[str] = ()) -> list[T]:
        stops = (",", "and", *until)
        picked = [self.pick(known, what, stops)]
        while self.skip(",", "and"):
            self.skip("and")
            picked.append(self.pick(known, what, stops))
        return picked

    def starts_with(self, names: Collection[str], until: Collection[str] = ()) -> bool:
        """Whether one of those names comes next, in full."""
        return not set(map(fold, self._phrases(until).values())).isdisjoint(map(fold, names))

    def cut_ending(self, phrase: str) -> bool:
        """Take those words off the end of the line, if they are there."""
        words = phrase.split()
        start = len(self._words) - len(words)
        if start < self._at or self._words[start:] != words:
            return False
        self._cut(start)
        return True

    def ending(self, count: int) -> str:
        """The last few words, quotes and all, if something comes before them."""
        return " ".join(self._words[-count:]) if len(self._words) - self._at > count else ""

    def read_number(self) -> int | None:
        """Read a number, if one comes next without quotes."""
        number = self._number(self._at) if self else None
        self._at += number is not None
        return number

    def cut_number(self) -> int | None:
        """Take a number off the end of the line, if there is one."""
        number = self._number(-1) if self else None
        if number is not None:
            self._cut(len(self._words) - 1)
        return number

    def cut_clause(self, keyword: str, fits: Callable[[str], object], *, last: bool = False) -> "Line | None":
        """Take `keyword ...` off the end, where what follows it fits. Elsewhere the keyword is part of a name."""
        places = [at for at in range(self._at + 1, len(self._words) - 1) if self._words[at] == keyword]
        for at in reversed(places) if last else places:
            tail = self._text[self._spans[at + 1][0] : self._spans[-1][1]]
            if fits(tail):
                self._cut(at)
                return Line(tail, self.usage)
        return None

    def _pick(self, known: Mapping[str, T], what: Message, phrases: _Phrases) -> T:
        if not phrases:
            # Translators: {what} is a "what is sought", a bare noun of any gender, so let nothing agree with it
            raise self.confused(_("It does not say which {what}", what=what))
        # Once a phrase is part of no name, nor is any longer one, which in a list of names is nearly all of them.
        possible = list(takewhile(lambda phrase: _is_part(phrase[1], known), phrases.items()))
        # Longest first, so that `Talk to Animals` is not read as `Talk`, to do something with animals.
        for end, text in reversed(possible):
            matches = [text] if text in known else shortened(text, known)
            if len(matches) == 1:
                self._at = end
                return known[matches[0]]
        return find(next(iter(phrases.values())), known, what)  # nothing fits, so this says why

    def _numbers_another(self, name: str, names: Collection[str], *, in_full: bool) -> bool:
        """Whether the number that comes next may belong to the name, as in `hurt Rat 1` when Rat 1 has gone."""
        last = self._words[self._at - 1]
        if not (self and self._words[self._at].isdigit()) or last.isdigit() or _IS_QUOTED.fullmatch(last):
            return False
        if not in_full and _NUMBERED.fullmatch(name):
            return True
        stems = (numbered[1] for other in names if (numbered := _NUMBERED.fullmatch(other)))
        return bool(self.ending(1)) and fold(name) in stems  # a number that ends the line is an amount

    def _number(self, at: int) -> int | None:
        return None if _IS_QUOTED.fullmatch(self._words[at]) else whole_number(self._words[at])

    def _phrases(self, keywords: Collection[str]) -> _Phrases:
        """Up to each of those keywords, and to the end. After the first, only as far as a name could reach."""
        at, words, spans = self._at, self._words, self._spans
        count = len(words)
        if self._found[0] != (asked := (at, count, keywords)):
            phrases: _Phrases = {}
            for end in range(at + 1, count + 1):
                if end == count or words[end] in keywords:
                    text = self._text[spans[at][0] : spans[end - 1][1]]
                    if phrases and len(text) > 2 * limits.NAME:
                        break
                    phrases[end] = text[1:-1] if text[0] in _QUOTES and _IS_QUOTED.fullmatch(text) else text
            self._found = asked, phrases
        return self._found[1]

    def _cut(self, start: int) -> None:
        del self._words[start:], self._spans[start:]
