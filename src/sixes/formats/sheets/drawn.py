"""Rows that were selected and copied from a sheet as Sixes draws it, put as someone would have typed them."""

import re

from sixes.engine.files.sheets.notation import is_quote, seal
from sixes.formats.sheets.labels import Labels
from sixes.formats.sheets.markup import Row

_LEVEL_ALONE = re.compile(r"[−-]?[1-9][0-9]?")


def _reworded(row: Row, labels: Labels) -> Row:
    for pattern, typed in labels.drawn:
        if match := pattern.fullmatch(row.text):
            sealed = {name: seal(words) for name, words in match.groupdict("").items()}
            return row._replace(text=typed.format(*match.groups(""), **sealed))
    return row._replace(text=labels.stats_run_on.sub(r"\1, ", row.text))


def _is_a_name(row: Row, labels: Labels) -> bool:
    return any(map(str.isalpha, row.text[:200])) and not labels.has_a_meaning(row.text.partition(":")[0])


def _names_come_first(rows: list[Row], labels: Labels) -> bool:
    texts = ["", *(row.text for row in rows)]
    threes = zip(texts, texts[1:], texts[2:], strict=False)
    return any(above != "1" == below and labels.first_skill.fullmatch(text) for above, text, below in threes)


def as_typed(rows: list[Row], labels: Labels) -> list[Row]:
    """The page gives a skill's level, its name and where it came from a row each."""
    typed: list[Row] = []
    skill_at, names_first = -1, _names_come_first(rows, labels)
    for row in rows:
        last = typed[-1] if typed else Row(0, "")
        name, level = (last, row) if names_first else (row, last)
        origin = labels.origin.fullmatch(row.text)
        if skill_at == len(typed) and (origin or is_quote(row.text)):
            typed[-1] = last._replace(text=f'{last.text} (earned by "{seal(origin[1] if origin else row.text)}")')
        elif (
            _LEVEL_ALONE.fullmatch(level.text)
            and _is_a_name(name, labels)
            and (names_first or _follows_no_label(typed, labels))
        ):
            typed[-1] = last._replace(text=f'"{seal(name.text)}" {level.text}')
            skill_at = len(typed)
        else:
            typed.append(row)
    return [_reworded(row, labels) for row in typed]


def _follows_no_label(typed: list[Row], labels: Labels) -> bool:
    """Under "Age:" or "XP", a number alone is that label's value."""
    above = typed[-2].text if len(typed) > 1 else ""
    label = above.removesuffix(":")
    if kind := labels.kind_of(label):
        return kind == "skills"
    return not (labels.has_a_meaning(label) or above.endswith(":"))
