"""Picking specials from a list, and filling in their blanks."""

import re
from collections.abc import Iterable

from sixes.engine.line import find
from sixes.errors import Refused
from sixes.games.minimald6.setting import Calling, Setting
from sixes.text.messages import _
from sixes.text.names import as_name, fold
from sixes.text.phrases import quoted

BLANK = re.compile(r"\[([^\[\]]*)\]")
_ARTICLE = re.compile(r"\ban? $")


def open_to(setting: Setting, calling: Calling | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*(calling.specials if calling else ()), *setting.common)))


def fill(template: str, filling: str) -> str:
    """An "a" or "an" just before the blank is made to suit the filling's first letter."""
    before, _blank, after = BLANK.split(template, maxsplit=1)
    return _ARTICLE.sub("an " if fold(filling).startswith(tuple("aeiou")) else "a ", before) + filling + after


def is_filled(template: str, text: str) -> bool:
    """Whether `text` is that special with its blank filled in. The filling may turn "an" into "a"."""
    parts = BLANK.split(fold(template), maxsplit=1)
    if len(parts) == 1 or BLANK.search(text):
        return False
    before, _blank, after = parts
    lead = f"{re.escape(_ARTICLE.sub('', before))}an? " if _ARTICLE.search(before) else re.escape(before)
    return bool(re.fullmatch(f"{lead}.+{re.escape(after)}", fold(text)))


def is_spent(setting: Setting, template: str, held: Iterable[str]) -> bool:
    if not BLANK.search(template):
        return any(fold(special) == fold(template) for special in held)
    return template in setting.once and any(is_filled(template, special) for special in held)


def available(setting: Setting, calling: Calling | None, held: tuple[str, ...]) -> list[str]:
    return [item for item in open_to(setting, calling) if not is_spent(setting, item, held)]


def _identify(text: str, templates: tuple[str, ...], calling: Calling | None) -> tuple[str, str]:
    if not any(fold(text) == fold(template) for template in templates):
        for template in templates:
            if is_filled(template, text):
                return template, as_name(text)
    what = _("special for {calling}", calling=calling.name) if calling else _("common special")
    template = find(text, {template: template for template in templates}, what)
    if BLANK.search(template):
        raise Refused(_("Write out {special} with words of your own in place of the blank.", special=quoted(template)))
    return template, template


def pick(setting: Setting, calling: Calling | None, held: tuple[str, ...], texts: Iterable[str]) -> tuple[str, ...]:
    """Those texts as new specials, for someone who already holds some."""
    picked: list[str] = []
    for text in texts:
        template, special = _identify(text, open_to(setting, calling), calling)
        have = (*held, *picked)
        if is_spent(setting, template, have) or is_spent(setting, special, have):
            shown = quoted(template if template in setting.once else special)
            raise Refused(_("{special} can be picked only once.", special=shown))
        picked.append(special)
    return tuple(picked)
