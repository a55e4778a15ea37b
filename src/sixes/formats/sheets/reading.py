"""Telling by its content what kind of sheet a file holds."""

import json
import re

from sixes.errors import NotUnderstood
from sixes.formats.sheets import stored
from sixes.formats.sheets.other_tools import read_other_tool
from sixes.formats.sheets.parsed_sheet import Found, check_count
from sixes.formats.sheets.typed import read_typed
from sixes.formats.text import decode, unfenced, within_size

_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+(?:["“}]|$)')


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise NotUnderstood(f"line {error.lineno}: The JSON is broken or cut short; export it again.") from None
    except (ValueError, RecursionError):
        raise NotUnderstood("That JSON is nested too deeply, or holds a number that is too long.") from None


def read_sheets(data: bytes) -> list[Found]:
    """Every character in the file: one at least, or a refusal."""
    text = decode(within_size(data))
    if _JSON.match(bare := unfenced(text)):
        parsed = _parsed(bare)
        drafts = []
        for entry in parsed if isinstance(parsed, list) else [parsed]:
            drafts += stored.read(entry) if stored.is_ours(entry) else read_other_tool(entry)
            check_count(len(drafts))
    else:
        drafts = read_typed(text)
    if not drafts:
        raise NotUnderstood("There is no character sheet in that; a sheet lists skills, as in “Do Anything 1”.")
    return [draft.finish() for draft in drafts]
