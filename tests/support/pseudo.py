"""A made-up language, a third longer than English, with no plain letter in it: any that is seen was left behind."""

import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from scripts.catalogues import templates

CODE = "qps"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)


def disguised(english):
    """Each word grows, as in a real language, and slots stay as they are."""
    owed = 0

    def longer(found):
        nonlocal owed
        if not found["word"]:
            return found[0]
        more, owed = divmod(owed + len(found[0]) + 1, 3)
        return (found[0] + found[0][-1].lower() * more).translate(_LETTERS)

    return re.sub(r"\{\w*(:[^}]*)?\}|(?P<word>[A-Za-z]+)", longer, english)


def write_pseudo_language(root):
    """Into a folder for SIXES_CATALOGUES."""
    (folder := Path(root) / CODE).mkdir(parents=True, exist_ok=True)
    for name, template in templates().items():
        catalogue = Catalog("en", fuzzy=False)
        for each in filter(lambda each: each.id, template):
            said = tuple(map(disguised, each.id)) if each.pluralizable else disguised(each.id)
            catalogue.add(each.id, said, each.locations, context=each.context)
        with (folder / f"{name}.po").open("wb") as stream:
            write_po(stream, catalogue, width=0)
    return root
