"""The whole preview of a pack: its game's own parts, those that every pack has, and what was left out."""

from collections.abc import Iterator

from msgspec.structs import replace

from sixes.engine.files.packs import Converted
from sixes.engine.files.preview import PreviewPart, PreviewRow
from sixes.engine.pack import Pack
from sixes.games.registry import GAMES
from sixes.text.messages import _, clipped, ngettext, verbatim
from sixes.text.terms import as_in, for_reading

_MOST_LINES = 200
_MOST_GUESSES = 20  # in one part
_LONGEST = 120  # of a line that was left out


def _shared(pack: Pack) -> Iterator[PreviewPart]:
    rules = {option.name: option for option in GAMES[pack.engine].start(pack).rules}
    shown = ((rules[name].label, for_reading(as_in(value, rules[name].values))) for name, value in pack.options.items())
    if options := tuple(PreviewRow(label, (value,)) for label, value in shown):
        yield PreviewPart(_("Table options"), options, ("options",))


def _left_out(converted: Converted) -> Iterator[PreviewPart]:
    rows = [
        PreviewRow(_("Line {line}", line=line), (clipped(verbatim(text), _LONGEST),))
        for line, text in converted.unused[:_MOST_LINES]
    ]
    if more := converted.unused[_MOST_LINES:]:
        rest = ngettext(
            "And {n:,} more line, which the TOML keeps.", "And {n:,} more lines, which the TOML keeps.", len(more)
        )
        rows.append(PreviewRow("", (rest,)))
    if rows:
        yield PreviewPart(_("Left out"), tuple(rows), place=())


def preview(pack: Pack, converted: Converted | None = None) -> list[PreviewPart]:
    """`converted` is what a plain setting was made from."""
    parts = [*GAMES[pack.engine].packs.preview(pack), *_shared(pack), *(_left_out(converted) if converted else ())]
    guesses = converted.guesses if converted else {}
    return [
        replace(part, guesses=tuple(guesses[part.place][:_MOST_GUESSES])) if part.place in guesses else part
        for part in parts
        if part.rows
    ]
