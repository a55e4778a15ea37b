"""The manual's pages, and the parts of them that can be checked."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)


def blocks(page, language):
    return [text for said, text in _FENCED.findall(page.read_text("utf-8")) if said == language]


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def commands(page):
    """Each `sixes` command in a page's shell blocks and its prose."""
    lines = [line.partition(" #")[0].strip() for block in blocks(page, "sh") for line in block.splitlines()]
    found = (re.fullmatch(r"(?:\w+=\S+ )*(sixes .*)", line) for line in lines + re.findall(r"`([^`]+)`", prose(page)))
    return [match[1] for match in found if match]
