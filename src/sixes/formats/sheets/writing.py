"""A sheet as plain text, Markdown, BBCode or JSON, each of which reads back as the same character."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sixes.engine.files.sheets.format import Part, Vocabulary
from sixes.engine.files.sheets.spellings import BETWEEN
from sixes.engine.world import Character
from sixes.formats.packs.built_in import settings_for_readers
from sixes.formats.sheets import stored
from sixes.formats.sheets.labels import Labels
from sixes.formats.sheets.languages import InEnglish
from sixes.games.registry import GAMES
from sixes.text.messages import ENGLISH, Language, _, pgettext
from sixes.text.names import unknown
from sixes.text.terms import as_in

STYLES = {"text": "txt", "markdown": "md", "bbcode": "bbcode", "json": "json"}

_WORDS = re.compile(r"[^\W\d_]{2}[^\W\d_]*+(?:[ '’-][^\W\d_]++)*+")
_SENTENCE = re.compile(r"[^\W\d_]{2}(?:[^\W_]|[ '’,.!?()-])*+")
_TERM = re.compile(r'[^\W\d_](?:[^\W\d_]|[\s\'’/«»“”"-])*+')
_RESERVED = re.compile(
    r"\b(?:xp|x p|exp|experience|level|lvl?|rank|niveau|skills?|rolls|rolled|none|nothing|empty|yet)\b", re.I
)
_SPECIAL = {"markdown": re.compile(r'([\\"`*_\[\]<>&~|$@#:])'), "text": re.compile(r'([\\"])')}


class _Pen:
    def __init__(self, style: str, engine: str, language: Language) -> None:
        format, packs = GAMES[engine].sheets, settings_for_readers(engine)
        self.style, self.language, self.labels = style, language, Labels()
        self._glossary = format.glossary(packs)
        self._in_english = InEnglish(Labels(Vocabulary(keywords=format.words_of(packs[0]).keywords)))

    def keyword(self, english: str) -> str:
        term = as_in(english, (keyword.term for keyword in self.labels.keywords))
        return self.language.say(term).partition(BETWEEN)[0].strip()

    def _is_foreign(self, text: str) -> bool:
        """Whether reading would take it for another language's word for something."""
        if self._glossary.english(text) != text or self._in_english.spelling.fullmatch(text):
            return True
        return any(self._in_english.line(each) != each for each in (text, f"{text} 1"))

    def quote(self, text: str) -> str:
        text = _SPECIAL.get(self.style, _SPECIAL["text"]).sub(r"\\\1", text)
        # No escape works on every forum, but a zero-width space breaks a tag on all of them, and reading drops it.
        return '"' + (text.replace("[", "[\u200b") if self.style == "bbcode" else text) + '"'

    def word(self, text: str, plain: re.Pattern[str] = _WORDS) -> str:
        """In quotation marks, if it could be taken for anything else. A term is translated if that reads back."""
        said = self.language.say(text)
        if said != text and _TERM.fullmatch(said) and self._glossary.english(said) == text:
            return said
        first = self.labels.first_skill
        risky = (
            self.labels.kind_of(text) or _RESERVED.search(text) or (first.search(text) and not first.fullmatch(text))
        )
        return (
            text if not text or (plain.fullmatch(text) and not (risky or self._is_foreign(text))) else self.quote(text)
        )

    def listed(self, label: str, items: Iterable[str]) -> Part:
        return Part(label, items=[(0, self.word(item, _SENTENCE)) for item in items])


def _bbcode_list(items: Sequence[tuple[int, str]]) -> Iterator[str]:
    open_lists = 0
    for depth, item in items:
        yield from ["[list]"] * (depth + 1 - open_lists) + ["[/list]"] * (open_lists - depth - 1)
        yield f"[*]{item}"
        open_lists = depth + 1
    yield from ["[/list]"] * open_lists


def _lines(part: Part, pen: _Pen) -> Iterator[str]:
    style, label = pen.style, pen.language.say(_("{label}:", label=pen.keyword(part.label)))
    label = {"text": "{}", "markdown": "**{}**", "bbcode": "[b]{}[/b]"}[style].format(label)
    yield f"{label} {part.value}".rstrip()
    if style == "bbcode":
        yield from _bbcode_list(part.items)
    else:
        yield from (f"{'  ' * depth}- {item}" for depth, item in part.items)


def write_sheet(hero: Character, style: str, language: Language = ENGLISH) -> str:
    """`style` is one of `STYLES`. JSON is English for every reader."""
    if style not in STYLES:
        raise unknown(style, STYLES, pgettext("what is sought", "style of sheet"))
    engine = {game.sheets.sheet: engine for engine, game in reversed(GAMES.items())}[type(hero)]
    if style == "json":
        return stored.write(engine, hero)
    format, pen = GAMES[engine].sheets, _Pen(style, engine, language)
    parts = [
        Part("Name", pen.word(hero.name)),
        Part("Game", format.title or engine),
        Part("NPC", pen.keyword("yes") if hero.npc else ""),
        *format.parts(hero, pen),
        pen.listed("Gear", hero.gear),
        pen.listed("Notes", hero.notes),
    ]
    blocks = ("\n".join(_lines(part, pen)) for part in parts if part.value or part.items)
    return ("\n\n" if style == "markdown" else "\n").join(blocks) + "\n"
