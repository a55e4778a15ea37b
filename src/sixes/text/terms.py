"""Built-in words, which are stored in English and read in any language.

A `Term` is a string that knows its translations, so the same letters typed by a player are not one. Any slot of a
message takes it. String methods and f-strings give plain English back: go through `derived` instead.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import is_
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from sixes.text.languages import catalogue, folders
from sixes.text.messages import ENGLISH, Language, Message, Term, _, verbatim

T = TypeVar("T")
S = TypeVar("S", bound=Struct)


class InCatalogue(Message):
    """Words from a catalogue of their own, such as a pack's. A brace in them is only a brace."""

    __slots__ = ()

    def add_pieces(self, language: Language, pieces: list[Any]) -> None:
        found = catalogue(language.code, self.slots["name"]) if language.code in folders() else None
        pieces.append(found.pgettext(self.context, self.english) if found else self.english)


class _Changed(Message):
    __slots__ = ()

    def add_pieces(self, language: Language, pieces: list[Any]) -> None:
        def said(part: object) -> object:
            return language.say(part) if isinstance(part, Term) else part

        named = {slot: said(part) for slot, part in self.slots["named"].items()}
        made = self.slots["change"](*map(said, self.slots["parts"]), **named)
        if isinstance(made, Message):
            made.add_pieces(language, pieces)
        else:
            pieces.append(made)


class _ForReading(Term):
    __slots__ = ()


def coded(english: str, words: Message, kind: type[Term] = Term) -> Term:
    """A code that is stored and typed as it stands, and shown as those words."""
    term = kind(english)
    term.english, term.words = english, words
    return term


@lru_cache(maxsize=4096)  # so that tables share them
def from_pack(name: str, role: str, english: str) -> Term:
    """`name` is the catalogue's, and the role is the context that its translators see."""
    return coded(english, InCatalogue(english, {"name": name}, context=role))


def worded_first(change: Callable[..., Message | str], *parts: object, **named: object) -> Message:
    """What `change` makes of those parts, once they are in the reader's language."""
    return _Changed("", {"change": change, "parts": parts, "named": named})


def derived(change: Callable[..., str], *parts: object, **named: object) -> str:
    """What `change` makes of those parts: a term, if any of them is one."""
    english = change(*parts, **named)
    for part in (*parts, *named.values()):
        if isinstance(part, Term):
            return coded(str(english) if isinstance(english, Term) else english, worded_first(change, *parts, **named))
    return english


def spaced(first: object, second: object) -> str:
    """As in `Do Anything 1`."""
    return derived("{} {}".format, first, second)


def part_of(whole: str, part: str) -> str:
    """That part, as the term that `whole` was derived from, if it was."""
    return as_in(part, whole.words.slots.get("parts", ())) if isinstance(whole, Term) else part


def as_in(value: T, known: Iterable[Any]) -> T:
    """Its equal among those, which has any terms that storage lost. Without one, the value itself."""
    for each in known:
        if each == value:
            return each  # type: ignore[no-any-return]
    return value


def with_terms(struct: S, **known: Iterable[Any]) -> S:
    """Each of those fields, or each item of one that is a tuple, `as_in` what is known for it."""
    changes = {}
    for field, among in known.items():
        if value := getattr(struct, field):
            among = tuple(among)
            changes[field] = tuple(as_in(v, among) for v in value) if type(value) is tuple else as_in(value, among)
    return replace(struct, **changes) if changes else struct


def same_terms(one: Any, other: Any) -> bool:
    """Whether two equal values have their terms in the same places, which `==` cannot tell."""
    if one is other:
        return True
    if isinstance(one, str):
        return isinstance(one, Term) == isinstance(other, Term)
    if isinstance(one, (tuple, list)):
        return all(map(is_, one, other)) or all(map(same_terms, one, other))
    if isinstance(one, Struct):
        return same_terms(astuple(one), astuple(other))
    if isinstance(one, dict):
        return same_terms([*one], [*other]) and all(same_terms(one[key], other[key]) for key in one)
    return same_terms(one.slots, other.slots) if isinstance(one, Message) else True


def renderings(text: str) -> list[str]:
    """What a pack's term reads as in the other languages. It loads no catalogue but that pack's."""
    said = (_bare(code).say(text) for code in folders()) if isinstance(text, Term) else ()
    return [each for each in dict.fromkeys(said) if each != text]


def _bare(code: str) -> Language:
    return Language(None, code)


def _with_english(words: str, english: str) -> Message | str:
    # Translators: a built-in name, and then the English that a typed line needs
    return english if words == english else _("{name} ({english})", name=words, english=english)


def as_typed(name: str) -> Message | str:
    """For a refusal that says what could be typed."""
    return worded_first(_with_english, name, str(name)) if isinstance(name, Term) else name


def for_reading(text: str) -> str:
    """For a field of a view that no program reads, which then needs no label."""
    return coded(text.english, verbatim(text), _ForReading) if isinstance(text, Term) else text


class Legend:
    """A view's `labels`: by field, what each stored string reads as. It has only those that differ."""

    __slots__ = ("terms",)

    def __init__(self, **fields: Iterable[object]) -> None:
        self.terms = [(field, each) for field, all in fields.items() for each in all if isinstance(each, Term)]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Legend) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(tuple(self.terms))

    def worded(self, language: Language) -> dict[str, dict[str, str]]:
        labels: dict[str, dict[str, str]] = {}
        for field, term in self.terms if language is not ENGLISH else ():
            if (label := language.say(term)) != term:
                labels.setdefault(field, {})[term.english] = label
        return labels


def in_json(language: Language, value: Message | Term | Legend) -> object:
    """For msgspec's `enc_hook`. A term stays as programs know it."""
    if isinstance(value, (Message, _ForReading)):
        return language.say(value)
    return value.worded(language) if isinstance(value, Legend) else str(value)
