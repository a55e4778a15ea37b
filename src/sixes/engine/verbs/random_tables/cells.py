"""From text to rows of cells, whatever stands between them."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sixes.engine.verbs.random_tables.keys import all_in_order, key_alone, key_in_front, keys_in
from sixes.engine.verbs.random_tables.lists import BULLET
from sixes.errors import NotUnderstood, OverLimit
from sixes.text.messages import _
from sixes.text.names import fold, tidy, within_line

MOST_LINES = 5_000
_MOST_CELLS = 20_000
_RULE = re.compile(r"(?=.*[-=_*─═]{2}|.*:-|.*\| ?-)[-=_*:|+ ─-╿]+|(?:```|~~~)\w*")
_HEADING = re.compile(r"(?:#+ |#+(?=[^\W\d]\S* )|// ?)(.+)|<!--(.+)-->")
_PIPE = re.compile(r"(?<!\\)[|│║]")
_MARKUP = re.compile(r"[*_`\[<&\\]")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]+)(?<!\s)\1(?![\w*])")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\[\]]+\)")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]")
_BREAK = re.compile(r"<br ?/?>|&nbsp;", re.IGNORECASE)
_BBCODE = re.compile(r"\[/?(?:[biu]|center|color|font|size|url)(?:=[^\[\]]{1,200})?\](?!\()", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([-|*_.+#\[\]()])")
_TWO_DICE = re.compile(r"^(\|? ?)([1-6])(?: ?[-–,./|] ?|\t| {1,9})([1-6])(?!\d)", re.MULTILINE)
_WIDE_GAP = re.compile(r" {2,}")
_THOUSANDS = re.compile(r"\d+,\d{3}\b")


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[str, ...]  # several only where something stands between them; not all are empty
    typed: str  # with its spacing, and without its bullet
    after_gap: bool = False
    heading: bool = False
    header: bool = False  # it stands over columns
    bullet: bool = False
    indented: bool = False

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def holding(self, *cells: str) -> "Row":
        return Row(cells, " ".join(cells))


def unmarked(text: str) -> str:
    """Without Markdown's emphasis, links and escapes, or a forum's BBCode."""
    if not _MARKUP.search(text):
        return tidy(text)
    text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", _BREAK.sub(" ", _BBCODE.sub("", text))))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return tidy(_ESCAPE.sub(r"\1", text))


def spaced(row: Row) -> tuple[str, ...]:
    """Its cells, where spaces may be all that line them up."""
    return row.cells if len(row.cells) > 1 else tuple(map(unmarked, _WIDE_GAP.split(row.typed)))


def within_cells(count: int) -> None:
    if count > _MOST_CELLS:
        raise OverLimit(_("That has over {most:,} cells; give fewer tables at a time.", most=_MOST_CELLS))


def within_lines(count: int) -> None:
    if count > MOST_LINES:
        raise OverLimit(_("That has over {most:,} lines; give fewer tables at a time.", most=MOST_LINES))


def lines_of(text: str) -> list[str]:
    """A d66 whose keys run from `1-1` to `6-6` has them put together, before they can be taken for ranges."""
    within_lines(len(text.splitlines()))
    if len({found[1:] for found in _TWO_DICE.findall(text)}) == 36:
        text = _TWO_DICE.sub(r"\1\2\3", text)
    return [line[2:] if line.startswith("> |") else line for line in text.splitlines()]


def _is_keyed(line: str, delimiter: str) -> bool:
    if delimiter == "," and (listed := key_in_front(line[:200].strip())) and listed[0].mark and "," in listed[0].text:
        return False  # "1,3,5: Odd"
    first, found, rest = line.lstrip(f"{delimiter} ").partition(delimiter)
    key = key_alone(tidy(first).strip('"'))
    return bool(found and key and (rest.strip(f"{delimiter} ") or key.is_range))


def delimiter_of(lines: Sequence[str]) -> str:
    """A comma or a semicolon parts cells only where it comes after the keys, since results hold them too."""
    tabbed = sum("\t" in line.strip() for line in lines)
    filled = sum(bool(line.strip()) for line in lines)
    if 2 * tabbed > filled:
        return "\t"
    numbered = [line for line in lines if line.lstrip('",; ')[:1].isdigit()]
    for delimiter in ";,":
        keyed = [line for line in numbered if _is_keyed(line, delimiter)]
        sideways = any(all(key_alone(tidy(cell)) for cell in line.split(delimiter)[1:]) for line in keyed[:1])
        enough = 2 * len(keyed) > max(len(numbered), 2) or sideways
        if enough and not all(_THOUSANDS.match(line) for line in keyed):
            return delimiter
        last = [line.rpartition(delimiter)[2].strip('" ') for line in lines if delimiter in line][1:]
        if not numbered and 2 * len(last) > filled - 2 and all_in_order(keys_in(last)):
            return delimiter
    return "\t" if tabbed > 1 else ""


def _records(lines: Sequence[str], delimiter: str) -> Iterator[tuple[str, list[str]]]:
    """Each line with its cells. A quoted cell may go on for several lines, and a stray quote is only a quote."""
    at = 0
    while at < len(lines):
        line, taken = lines[at], 1
        cells = line.split(delimiter) if delimiter else [line]
        if (len(cells) > 1 or delimiter in (",", ";")) and any(cell.lstrip().startswith(('"', "“")) for cell in cells):
            ahead = (re.sub("[“”]", '"', each) if '"' not in line else each for each in lines[at : at + 20])
            reader = csv.reader(
                (f"{each.rstrip(' ')}\n" for each in ahead), delimiter=delimiter, skipinitialspace=True, strict=True
            )
            try:
                if delimiter != "\t" or '"' in line:
                    cells, taken = next(reader), reader.line_num
            except csv.Error:
                if delimiter != "\t" and line.count('"') % 2:
                    problem = _("A quotation mark on line {line} is never closed; close it, or take it out.")
                    raise NotUnderstood(problem.fill(line=at + 1)) from None
        yield line, cells
        at += taken


def _row(line: str, cells: list[str], piped: bool, after_gap: bool) -> Row:
    typed, indented = line.strip(), line.startswith(("  ", "\t"))
    if piped and _PIPE.search(typed):
        cells = _PIPE.split(typed)[bool(_PIPE.match(typed)) :]
    while len(cells) > 1 and not cells[-1].strip():
        cells.pop()
    first = within_line(tidy(cells[0]))
    if len(cells) > 1 and first != "#" and _HEADING.fullmatch(first):
        cells = [first := within_line(tidy(line))]
    if len(cells) == 2 and BULLET.fullmatch(f"{first} "):  # a word processor's list
        cells = [first := within_line(tidy(line))]
    if len(cells) > 1:
        return Row(tuple(unmarked(within_line(cell)) for cell in cells), typed, after_gap, indented=indented)
    if heading := _HEADING.fullmatch(first):
        return Row((unmarked((heading[1] or heading[2]).strip("# ")),), typed, after_gap, heading=True)
    item = BULLET.sub("", first)
    return Row((item,), BULLET.sub("", cells[0].strip()), after_gap, bullet=item != first, indented=indented)


def rows_of(lines: Sequence[str], delimiter: str) -> list[Row]:
    barred = [line.strip() for line in lines if _PIPE.search(line)]
    piped = any(_PIPE.match(line) or _RULE.fullmatch(line) for line in barred)
    piped |= sum(_is_keyed(line, "|") for line in barred) > 1
    within_cells(len(lines) + sum(line.count(delimiter or "|") for line in lines))
    rows: list[Row] = []
    after_gap = True
    for line, cells in _records(lines, delimiter):
        if _RULE.fullmatch(rule := tidy(line)):
            # Under one line, a rule makes a heading of it. Between the rows of a table, it means nothing.
            if not after_gap and rule[0] not in "`~" and (rows[-1].after_gap or "|" in rule):
                over_columns = "|" in rule or len(rows[-1].cells) > 1
                rows[-1] = replace(rows[-1], header=over_columns, heading=not over_columns)
        elif fold((row := _row(line, cells, piped, after_gap)).text):
            rows.append(row)
            after_gap = False
        else:
            after_gap = True
    return rows
