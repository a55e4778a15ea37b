"""Brings the gettext catalogues level with the English. `python -m scripts.catalogues pt_BR` also starts a language."""

import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from scripts.pack_catalogues import BLANK, pack_templates
from sixes.engine.files.sheets.spellings import BETWEEN, unaccented
from sixes.text.languages import MESSAGES
from sixes.text.markup import Markup, markup
from sixes.text.names import fold

SOURCE = Path(__file__).parents[1] / "src" / "sixes"
BUILT_IN = SOURCE / "text" / "catalogues"
_FILES = [("**.py", "python"), ("**.js", "javascript")]
_CALLS = {"_": (1,), "rich": (1,), "ngettext": (1, 2), "nrich": (1, 2), "pgettext": ((1, "c"), 2)}
_NOTE = "Translators:"  # starts a comment that is passed on to them
_ON_A_SHEET = ("stat", "class", "special", "label")


def _messages() -> Catalog:
    found = Catalog()
    options = {"**.js": {"parse_template_string": True, "jsx": False}}
    for file, _line, english, notes, context in extract_from_dir(
        SOURCE, _FILES, options, _CALLS, [_NOTE], strip_comment_tags=True
    ):
        found.add(english, locations=[(Path(file).as_posix(), 0)], auto_comments=notes, context=context)
    return found


def templates() -> dict[str, Catalog]:
    """The English, by the name of its catalogue."""
    return {MESSAGES: _messages(), **pack_templates()}


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def _slots(template: str) -> set[str]:
    return {f"{slot}:{style}" for _words, slot, style, _how in Formatter().parse(template) if slot is not None}


def _forms(words: object) -> list[str]:
    return list(words) if isinstance(words, list | tuple) else [str(words or "")]


def _shape(nodes: list[str | Markup]) -> list[object]:
    """Its blocks. Emphasis may move about, and so may a break."""
    return [(n.tag, _shape(n.children)) for n in nodes if isinstance(n, Markup) and n.tag not in ("em", "strong", "br")]


def _fault_in_a_pack(said: str, english: str) -> str | None:
    if len(BLANK.findall(said)) != len(BLANK.findall(english)) or said.count("[") != english.count("["):
        return "its blank differs from the English"
    if "\n" in english and _shape(markup(said)) != _shape(markup(english)):
        return "its paragraphs, headings or lists differ from the English"
    return None


def _fault(message: Message, english: Message, plurals: int) -> str | None:
    said, needed = _forms(message.string), _slots(_forms(english.id)[-1])
    if _forms(message.id) != _forms(english.id) or message.fuzzy:
        return "its English has changed"
    if not all(said) or len(said) != (plurals if english.pluralizable else 1):
        return "it is not translated"
    if {file for file, _line in message.locations} != {file for file, _line in english.locations}:
        return "it has moved"
    # A form that serves few numbers may spell them out.
    singular = _slots(_forms(english.id)[0])
    spare = {"n:", "n:,", *needed - singular} if english.pluralizable else set()
    try:
        if not all(needed - spare <= _slots(form) <= needed | singular for form in said):
            return "its slots differ from the English"
    except ValueError:
        return "a brace is unmatched"
    return None if english.locations else _fault_in_a_pack(said[0], _forms(english.id)[0])


def _alike(translated: Catalog) -> Iterator[Message]:
    """A sheet could not tell these from an earlier one."""
    seen: set[str] = set()
    for message in (each for each in translated if each.context in _ON_A_SHEET and each.string):
        spellings = {unaccented(fold(each)) for each in str(message.string).split(BETWEEN)}
        if spellings & seen:
            yield message
        seen |= spellings


def faults(translated: Catalog, template: Catalog) -> Iterator[str]:
    yield from (f"{message.id!r}: another is translated alike" for message in _alike(translated))
    for english in filter(lambda each: each.id, template):
        message = translated.get(_forms(english.id)[0], english.context)
        if fault := _fault(message, english, translated.num_plurals) if message else "it is missing":
            yield f"{english.id!r}: {fault}"
    for message in translated:
        if message.id and not template.get(_forms(message.id)[0], message.context):
            yield f"{message.id!r}: it is no longer used"


def update(folder: Path, name: str, template: Catalog) -> Catalog:
    file = folder / f"{name}.po"
    catalogue = (
        read(file)
        if file.exists()
        else Catalog(folder.name, project="Sixes", version="", header_comment="#", fuzzy=False)
    )
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format", "python-brace-format"}  # guessed by Babel, and often wrongly
    folder.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as stream:
        write_po(stream, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    return catalogue


def main(new_codes: list[str]) -> None:
    folders = {*(file.parent for file in BUILT_IN.glob("*/*.po")), *(BUILT_IN / code for code in new_codes)}
    for name, template in templates().items():
        for folder in sorted(folders):
            left = len(list(faults(update(folder, name, template), template)))
            print(f"{folder.name}/{name}.po: {left} of {len(template)} need a translator")


if __name__ == "__main__":
    main(sys.argv[1:])
