"""Picking specials from a list, and filling in their blanks."""

import re
from collections.abc import Iterable, Sequence

from sixes.engine.line import find
from sixes.errors import Refused
from sixes.games.minimald6.setting import Calling, Setting
from sixes.text.messages import Term, _, pgettext
from sixes.text.names import as_name, fold
from sixes.text.phrases import quoted
from sixes.text.terms import as_in, derived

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
    return not BLANK.search(text) and filling_of(fold(template), fold(text)) is not None


def filling_of(template: str, text: str) -> str | None:
    """What stands in the place of the blank, as it was typed."""
    if not (BLANK.search(template) and (found := _pattern(template).fullmatch(text))):
        return None
    return found[1]


def _pattern(template: str) -> re.Pattern[str]:
    before, _blank, after = BLANK.split(template, maxsplit=1)
    lead = f"{re.escape(_ARTICLE.sub('', before))}an? " if _ARTICLE.search(before) else re.escape(before)
    return re.compile(f"{lead}(.+){re.escape(after)}", re.IGNORECASE)


def _refilled(template: str, english: str, filling: str, text: str) -> str:
    """`template` is as the reader has it. A blank that kept its own word has the translator's."""
    if template == english:
        return text
    return BLANK.sub(lambda blank: blank[1] if f"[{filling}]" in english else filling, template)


def as_listed(text: str, templates: Sequence[str]) -> str:
    """With the term that it was picked as. The player's words stay in its blank."""
    for template in templates if text not in templates else ():
        if isinstance(template, Term) and (filling := filling_of(template, text)):
            return derived(_refilled, template, str(template), filling, str(text))
    return as_in(text, templates)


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
    what = (
        pgettext("what is sought", "special for {calling}", calling=calling.name)
        if calling
        else pgettext("what is sought", "common special")
    )
    template = find(text, {template: template for template in templates}, what)
    if BLANK.search(template):
        english = quoted(str(template))  # which a line needs
        raise Refused(_("Write out {special} with words of your own in place of the blank.", special=english))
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
