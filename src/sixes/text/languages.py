"""The languages that Sixes speaks: English, and one for each folder of gettext catalogues."""

import gettext
import io
import os
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from sixes.errors import NotUnderstood
from sixes.text.messages import ENGLISH, Language, _
from sixes.text.phrases import one_of, quoted

BUILT_IN = files("sixes.text") / "catalogues"
MORE = "SIXES_CATALOGUES"  # names a folder like that one, whose languages are added to it, or used in their place
MESSAGES = "sixes"  # the catalogue of all that the code and the page say


@cache
def folders() -> dict[str, Traversable]:
    """By code, as in `es` or `pt-br`."""
    roots = [BUILT_IN, *map(Path, filter(None, [os.environ.get(MORE)]))]
    found = (folder for root in roots if root.is_dir() for folder in sorted(root.iterdir(), key=lambda each: each.name))
    return {_plain(folder.name): folder for folder in found if (folder / f"{MESSAGES}.po").is_file()}


def codes() -> list[str]:
    return [ENGLISH.code, *folders()]


def _plain(tag: str) -> str:
    return tag.strip().lower().replace("_", "-")


@cache
def catalogue(code: str, name: str) -> gettext.NullTranslations:
    """Read as translators wrote it, so that there is no compiled copy to fall behind."""
    import polib

    file = folders()[code] / f"{name}.po"
    if not file.is_file():
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(polib.pofile(file.read_text("utf-8-sig")).to_binary()))


@cache
def _loaded(code: str) -> Language:
    return Language(catalogue(code, MESSAGES), code)


def _spoken(tag: str) -> Language | None:
    for code in (_plain(tag), _plain(tag).partition("-")[0]):
        if code == ENGLISH.code:
            return ENGLISH
        if code in folders():
            return _loaded(code)
    return None


def nearest_language(*tags: str) -> Language:
    """For a reader's locale, such as `es-MX`, or the first of several. English stands in for those that we lack."""
    return next(filter(None, map(_spoken, tags)), ENGLISH)


def language_named(tag: str) -> Language:
    """For someone who asks for one by its code."""
    if language := _spoken(tag):
        return language
    # Translators: {codes} is a list such as “en, es or fr”.
    raise NotUnderstood(_("The language can be {codes}, not {code}.", codes=one_of(codes()), code=quoted(tag)))
