"""What a player says that they do. It is never bent to fit a sentence of ours.

A line's action follows "to", and so does a bare phrase in a form. Any other is kept whole, inside quotation marks.
"""

import re

from sixes.text.messages import Message, Prose, joined

_NO_BARE_VERB = (  # in English, French and Spanish
    r"i|we|he|she|they|my|to|try|\w+ing",
    r"je?|nous|on|ils?|elles?|mon|ma|mes",
    r"yo|me|mis?|nosotr[oa]s|ella|para|l[aeo]s?|voy|doy|\w{2,}o",  # as in "empujo", which needs no "yo"
)
_BARE = re.compile(rf"(?!(?:{'|'.join(_NO_BARE_VERB)})\b)[a-z]")


def as_action(typed: str) -> str:
    return typed if not typed or _BARE.match(typed) else f"“{unquoted(typed)}”"


def is_quoted(action: str) -> bool:
    return action.startswith("“") and action.endswith("”")


def unquoted(action: str) -> str:
    return action[1:-1] if is_quoted(action) else action


def trying(action: Message | str, with_action: Message, without: Message) -> Message:
    """Of two sentences about a roll, the one that suits: the first has the slot `action`."""
    if isinstance(action, Message):
        return with_action.fill(action=action) if action else without
    if not action or is_quoted(action):
        return joined((without, action))
    return with_action.fill(action=Prose(action))
