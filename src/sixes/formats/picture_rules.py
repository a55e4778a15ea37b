"""What a kept picture is like, and what is said of one that cannot be, whatever decodes it."""

import re

from sixes import limits
from sixes.errors import TooLarge
from sixes.text.messages import Message, _

SIDE = 1920  # a TV's width
LONGEST = 65_535  # a picture one pixel wide takes several times the memory of a square one
PALE = 215  # of 255: art that is lighter than this would be lost on white,
DARK_GROUND = "#2b2a33"  # so it is put on this
DAMAGED = _("That picture is damaged or cut short; save or copy it again.")
TOO_MANY_PIXELS = _(
    "A picture can have at most {most} megapixels, and {side:,} pixels along a side; make a smaller copy.",
    most=limits.PIXELS // 10**6,
    side=LONGEST,
)


def check_size(data: bytes) -> None:
    if len(data) > limits.PICTURE:
        raise TooLarge(_("A picture can be at most {most} MiB; make a smaller copy.", most=limits.PICTURE // 2**20))


def has_too_many_pixels(width: int, height: int) -> bool:
    return width * height > limits.PIXELS or max(width, height) > LONGEST


def why_unread(start: bytes) -> Message:
    if not start:
        return _("That file is empty; choose a picture.")
    if start.startswith((b"\xff\xd8\xff", b"\x89PNG", b"GIF8")):
        return DAMAGED
    if b"<svg" in start:
        return _("Sixes does not take SVG, which can hold scripts; export the picture as a PNG.")
    if re.match(rb"(?s).{4}ftyp(?:hei|hev|mif1)", start):
        return _("Sixes cannot read HEIC photos; save it as a JPEG, or take a screenshot of it.")
    return _("That is not a picture that Sixes can read; save it as a JPEG, PNG, WebP, GIF or BMP.")
