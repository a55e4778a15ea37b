"""The page's files as a browser gets them, from a server or from the pocket edition, whose build has no framework."""

import json
import re
from functools import cache
from gettext import c2py

from sixes.text.languages import MESSAGES, codes, folders

# In turn: a whole line of comment, a line's indent, and a JSDoc comment. A test checks that no token is touched.
_ASIDES = re.compile(r"^ *//.*|^ +|/\*\*\s(?s:.*?)\*/", re.MULTILINE)
_FLOOR = "web/static/floor.js"  # it runs before lib/words.js, and looks its one sentence up by the English
_COUNTS = range(200)  # lib/words.js takes a larger number for the one here that has the same last two digits


def with_languages(html: str) -> str:
    """So that floor.js can pick one with nothing more to fetch."""
    return html.replace('data-languages="en"', f'data-languages="{" ".join(codes())}"')


def lean(script: str) -> str:
    """Comments are a quarter of what a guest would download. Each line keeps its number."""
    return _ASIDES.sub(lambda aside: "\n" * aside[0].count("\n"), script)


def _key(english: str) -> str:
    """Its FNV-1a hash, as in lib/words.js. The English itself is in the scripts, and would add a third to the words."""
    key = 0x811C9DC5
    for letter in english:
        key = (key ^ ord(letter)) * 0x01000193 % 2**32
    return str(key)


@cache
def words(code: str) -> str:
    """A script that any browser can read, holding what the page says in that language: `Words` in types.d.ts."""
    import polib

    catalogue = polib.pofile((folders()[code] / f"{MESSAGES}.po").read_text("utf-8-sig"))
    said = {}
    for entry in catalogue.translated_entries():
        if scripts := [file for file, _line in entry.occurrences if file.endswith(".js")]:
            key = entry.msgid if scripts == [_FLOOR] else _key(entry.msgid_with_context)
            said[key] = [form for _at, form in sorted(entry.msgstr_plural.items())] or entry.msgstr
    # The page's policy allows no eval, so it is sent the rule's answers.
    rule = re.search(r"\bplural=([^;]+)", catalogue.metadata.get("Plural-Forms", ""))
    forms = [*map(c2py(rule[1] if rule else "n != 1"), _COUNTS)]
    data = json.dumps({"code": code, "forms": forms, "said": said}, ensure_ascii=False, separators=(",", ":"))
    return f"window.sixesWords = {data};\n"
