"""Picking specials from a list, and filling in their blanks."""

import re
from collections.abc import Iterable

from sixes.engine.line import find
from sixes.errors import Refused
from sixes.games.minimald6.setting import Calling, Setting
from sixes.text.names import as_name, fold
from sixes.words import quoted

BLANK = re.compile(r"\[([^\[\]]*)\]")
_ARTICLE = re.compile(r"\ban? $")


def open_to(setting: Setting, calling: Calling | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(calling.specials if calling else ()), *setting.common)))


def fill(template: str, filling: str) -> str:
    """An "a" or "an" just before the blank is made to suit the filling's first letter."""
    before, _, after = BLANK.split(template, maxsplit=1)
    return _ARTICLE.sub("an " if fold(filling).startswith(tuple("aeiou")) else "a ", before) + filling + after


def is_filled(template: str, text: str) -> bool:
    """Whether `text` is that special with its blank filled in. The filling may turn "an" into "a"."""
    parts = BLANK.split(fold(template), maxsplit=1)
    if len(parts) == 1 or BLANK.search(text):
        return False
    before, _, after = parts
    lead = f"{re.escape(_ARTICLE.sub('', before))}an? " if _ARTICLE.search(before) else re.escape(before)
    return bool(re.fullmatch(f"{lead}.+{re.escape(after)}", fold(text)))


def is_spent(setting: Setting, template: str, held: Iterable[str]) -> bool:
    if not BLANK.search(template):
        return any(fold(special) == fold(template) for special in held)
    return template in setting.once and any(is_filled(template, special) for special in held)


def _identify(text: str, templates: tuple[str, ...], calling: Calling | None) -> tuple[str, str]:
    if not any(fold(text) == fold(template) for template in templates):
        for template in templates:
            if is_filled(template, text):
                return template, as_name(text)
    what = f"special for {calling.name}" if calling else "common special"
    template = find(text, {template: template for template in templates}, what)
    if BLANK.search(template):
        raise Refused(f"Write out {quoted(template)} with words of your own in place of the blank.")
    return template, template


def pick(setting: Setting, calling: Calling | None, held: tuple[str, ...], texts: Iterable[str]) -> tuple[str, ...]:
    """Those texts as new specials, for someone who already holds some."""
    picked: list[str] = []
    for text in texts:
        template, special = _identify(text, open_to(setting, calling), calling)
        have = (*held, *picked)
        if is_spent(setting, template, have) or is_spent(setting, special, have):
            raise Refused(f"{quoted(template if template in setting.once else special)} can be picked only once.")
        picked.append(special)
    return tuple(picked)
