"""Every language has every message, with the right slots. `python -m scripts.catalogues` lists what is new."""

import re

import pytest
from babel.messages.catalog import Catalog

from scripts.catalogues import BUILT_IN, SOURCE, faults, read, templates
from sixes.errors import NotUnderstood
from sixes.text.languages import codes, language_named, nearest_language


@pytest.fixture(scope="module")
def english():
    return templates()


@pytest.mark.parametrize("folder", sorted(BUILT_IN.iterdir()), ids=lambda folder: folder.name)
def test_a_language_is_whole_and_current(folder, english):
    assert {file.stem for file in folder.glob("*.po")} == set(english)
    assert [
        f"{name}: {fault}" for name in english for fault in faults(read(folder / f"{name}.po"), english[name])
    ] == []


def test_no_message_escapes_the_catalogue(english):
    """Babel passes over one in an f-string, and in a script one that is an argument of another."""
    listed = {form for each in english["sixes"] for form in (each.id if each.pluralizable else [each.id])}
    call = re.compile(r"""\b(?:(?:_|n?rich|ngettext)\(|pgettext\(\s*"[^"]*",)\s*(["'])([^\\\n]*?)\1\s*[,)]""")
    sources = (file.read_text("utf-8") for file in SOURCE.rglob("*") if file.suffix in (".py", ".js"))
    written = {found[2] for source in sources for found in call.finditer(source)}
    assert len(written) > 2000 and written - listed == set()


@pytest.mark.parametrize(
    ("id", "said", "more", "fault"),
    [
        ("Hi, {name}.", "", {}, "not translated"),
        ("Hi, {name}.", "Hola.", {}, "slots differ"),
        ("Hi, {name}.", "Hola, {nombre}.", {}, "slots differ"),
        ("Hi, {name}.", "Hola, {name:d}.", {}, "slots differ"),
        ("Hi, {name}.", "Hola, {name.", {}, "unmatched"),
        ("Hi, {name}.", "Hola, {name}.", {"flags": ["fuzzy"]}, "has changed"),
        ("Hi, {name}.", "Hola, {name}.", {"locations": [("old.py", 0)]}, "has moved"),
        ("Hello.", "Hola.", {}, "it is missing"),
        ("Hello.", "Hola.", {}, "no longer used"),
    ],
)
def test_each_fault_is_noticed(id, said, more, fault):
    template, translated = Catalog(), Catalog("es")
    template.add("Hi, {name}.")
    translated.add(id, said, **more)
    assert fault in str(list(faults(translated, template)))


def test_a_locale_finds_its_language():
    assert codes() == ["en", "es", "fr"]
    tags = ("es", "es-419", "FR_ca", "en-US", "de", "", "../es")
    assert [nearest_language(tag).code for tag in tags] == ["es", "es", "fr", "en", "en", "en", "en"]
    with pytest.raises(NotUnderstood, match="can be en, es or fr, not “de”"):
        language_named("de")
