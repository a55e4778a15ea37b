"""Patterns for the English that the server still sends in every language. This file goes once there is none."""

import re
import tomllib

from scripts.catalogues import SOURCE


def _texts(part):
    if isinstance(part, str):
        return [part]
    parts = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
    return [text for each in parts for text in _texts(each)]


def _read(pattern):
    return [tomllib.loads(file.read_text("utf-8")) for file in SOURCE.glob(pattern)]


_PACKS = _texts(_read("games/*/*.toml")) + [
    pack[key] for pack in _read("adventures/*.toml") for key in ("name", "about")
]
_OPTIONS = "on off dice static anyone gm at-once player fail twist succeed free die cylinder"
_WORDS = sorted({*_PACKS, *_OPTIONS.split(), "Do Anything", "the map to an ___ mine"}, key=len, reverse=True)

STILL_ENGLISH = (rf"(?i:\b(?:{'|'.join(re.escape(text) for text in _WORDS if text)})(?![a-z]))",)
