"""TOML as people type it, with the line that each value is on."""

import json
import re
import tomllib
from collections import Counter
from typing import Any, NamedTuple, TypeAlias

from sixes.errors import Refused
from sixes.text.names import tidy
from sixes.words import quoted

Place: TypeAlias = tuple[str | int, ...]

_DEEPEST = 8  # tomllib slows down badly on keys of very many parts
_LONG = r'"""(?:\\[\s\S]|[^\\])*?(?:"{3,5}|\\?\Z)' + r"|'''[\s\S]*?(?:'{3,5}|\Z)"
_SHORT = r""""(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_ENDS = r"""(?=[^\S\n]*+(?:[\]}#=]|$|,[^\S\n]*+(?:["“„'‘\]#{]|$|[\w-]++ *=)))"""
_QUOTING = re.compile(
    rf"(?P<sound>#.*|{_LONG}|(?:{_SHORT})(?=[^\S\n]*+(?:[,.\]}}#=]|$))|\\.)"
    r'|["“”„]{3}(?P<long>[\s\S]*?)(?:["“”]{3}|\Z)'
    rf"""|["“”„](?P<double>.*?)["“”]{_ENDS}|['‘’‚](?P<single>.*?)['‘’]{_ENDS}"""
    r"""|(?P<open>["“”„'‘’‚].*)|[^\S\n]""",
    re.MULTILINE,
)
_TOKEN = re.compile(rf"#.*|{_LONG}|{_SHORT}|[\"'].*|[\[\]{{}},=.\n]|[^\s\[\]{{}},=.#\"']+")
_FIXES = {
    "Invalid value": 'put text in quotes, as in name = "Wild Skies", and close every list with ]',
    "Unclosed array": "put a comma between items, on this line or the one before, and end the list with ]",
    "Cannot ": "this name is already used above, so rename or remove one of the two",
    "Duplicate": "this name is already used, so rename or remove one of the two",
    "Expected '='": 'write it as key = "value", with quotes round a key that has spaces, or start a comment with #',
    "Expected ']": 'close the heading with ], and put quotes round a name that has spaces: [classes."Sky Pirate"]',
    "Unescaped": "write a backslash twice",
    "Illegal character '\\n'": "close the quotes before the line ends",
    "Unterminated": "close the quotes",
    "Expected newline": 'give each key one value, and write a list in square brackets: ["one", "two"]',
}


class Document(NamedTuple):
    values: dict[str, Any]
    lines: dict[Place, int]
    toml: str


def _straightened(found: re.Match[str]) -> str:
    if found["long"] is not None:
        return f'"""{found["long"]}"""'
    if (text := found["double"]) is not None:
        return '"' + re.sub(r'\\?["“”]|(\\.)', lambda mark: mark[1] or '\\"', text) + '"'
    if (text := found["single"]) is not None:
        return json.dumps(text, ensure_ascii=False)
    return found["sound"] or found["open"] or " "


def _lines(text: str) -> dict[Place, int]:
    """Where each heading, key and list item starts, which tomllib does not say."""
    lines: dict[Place, int] = {}
    repeats: Counter[Place] = Counter()
    section: Place = ()
    key: Place = ()
    value: Place | None = None  # where the next value goes, or None while a key is being read
    inside: list[Place] = []  # open brackets; a list's place ends in its current index
    line, heading = 1, 0
    for token in _TOKEN.findall(text):
        if token == "\n" and not inside:
            key, value, heading = (), None, 0
        elif token in ("\n", ".") or token[0] == "#":
            pass
        elif token in ("]", "}") and inside:
            inside.pop()
            value = ()
        elif token == "," and inside:
            if isinstance(index := inside[-1][-1], int):
                value = inside[-1] = (*inside[-1][:-1], index + 1)
            else:
                key, value = (), None
        elif value is not None:
            lines.setdefault(value, line)
            if token == "[":
                inside.append(value := (*value, 0))
            elif token == "{":
                inside.append((*value, ""))
                key, value = (), None
        elif token == "[":
            heading += 1
        elif token == "]" and heading:
            section = (*key, repeats[key]) if heading > 1 else key
            repeats[key] += 1
            lines.setdefault(key[:1], line)
            lines.setdefault(section, line)
            heading = 0
        elif token == "=":
            value = (*(inside[-1][:-1] if inside else section), *key)
            lines.setdefault(value, line)
        else:
            key = (*key[:_DEEPEST], token[1:-1] if token[0] in "\"'" else token)
        if len(inside) > _DEEPEST or (token == "." and len(key) > _DEEPEST):
            raise Refused(f"Line {line}: This is nested deeper than any pack; look for a missing quote or bracket.")
        line += token.count("\n")
    return lines


def parse(text: str) -> Document:
    text = _QUOTING.sub(_straightened, text)
    lines = _lines(text)
    try:
        return Document(tomllib.loads(text), lines, text)
    except tomllib.TOMLDecodeError as error:
        rows, at = text.rstrip().split("\n"), re.search(r"at line (\d+), column \d+\)$", str(error))
        line = min(int(at[1]), len(rows)) if at else len(rows)
        fixes = (fix for start, fix in _FIXES.items() if str(error).startswith(start))
        fix = next(fixes, 'write it as key = "value", with every quote and bracket closed')
        raise Refused(f"Line {line}: {quoted(tidy(rows[line - 1]))} cannot be read; {fix}.") from None
    except (ValueError, RecursionError):
        raise Refused("That pack holds a number or a list far too big to read; take it out.") from None


def _pairs(values: dict[str, Any]) -> list[str]:
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]


def write(values: dict[str, Any], comments: list[str]) -> str:
    """For tidy text, numbers and lists of them, which JSON writes as TOML does, in sections one deep."""
    top, sections = {}, []
    for key, value in values.items():
        if isinstance(value, dict):
            sections += ["", f"[{key}]", *_pairs(value)]
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            sections += [row for entry in value for row in ("", f"[[{key}]]", *_pairs(entry))]
        else:
            top[key] = value
    return "\n".join([*(f"# {comment}" for comment in comments), *_pairs(top), *sections, ""])
