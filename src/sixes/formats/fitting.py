"""Checking and re-encoding a picture, with Pillow. It comes out as an opaque JPEG or PNG, which every browser shows."""

import contextlib
import io
import re
import warnings
from collections.abc import Iterator
from math import ceil

from PIL import ExifTags, Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from sixes import limits
from sixes.errors import OverLimit, Refused
from sixes.formats import picture_rules as rules
from sixes.formats.bare_pictures import JPEG, PNG, kind_if_bare
from sixes.formats.picture_rules import SIDE

_OPENED = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_SCANS = 100  # each is a pass over the whole of a JPEG, and cameras write ten at most
_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
_STRIP = 64  # rows of the result that are made at a time


def fitted(data: bytes) -> tuple[str, bytes]:
    """Its media type, and its bytes."""
    rules.check_size(data)
    if kind := kind_if_fit(data):
        return kind, data
    with _opened(data) as image:
        drawn, profile = image.format not in ("JPEG", "MPO"), image.info.get("icc_profile")
        small = _upright(_shrunk(image), like=image)
    return next(each for each in _encodings(_plain(small, profile), drawn) if len(each[1]) <= limits.FIT_PICTURE)


def kind_if_fit(data: bytes) -> str | None:
    """Encoding such a picture again would only blur it."""
    if len(data) > limits.FIT_PICTURE or not (kind := kind_if_bare(data)):
        return None
    with _opened(data) as image:
        if max(image.size) > SIDE or image.mode not in ("L", "RGB"):
            return None
        image.load()
    return kind


@contextlib.contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Its first frame, of which only the heading has been read."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow warns of odd metadata, which is dropped anyway
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            with contextlib.closing(Image.open(io.BytesIO(data), formats=_OPENED)) as image:
                if rules.has_too_many_pixels(*image.size):
                    raise OverLimit(rules.TOO_MANY_PIXELS)
                if image.format in ("JPEG", "MPO") and _SCAN.subn(b"", data, _SCANS)[1] == _SCANS:
                    raise Refused(rules.DAMAGED)
                yield image
    except (Refused, MemoryError):
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise OverLimit(rules.TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Refused(rules.why_unread(data[:1024])) from None
    except Exception as error:  # Pillow's readers raise errors of every kind at a broken file
        raise Refused(rules.DAMAGED) from error


def _shrunk(image: Image.Image) -> Image.Image:
    """In strips, so that there is never a second copy at full size."""
    scale = min(1, SIDE / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image.draft(None, size)  # a JPEG can be decoded straight to a half or a quarter
    factor = max(1, max(image.size) // SIDE)
    grey = Image.getmodebase(image.mode) == "L"
    mode = "CMYK" if image.mode == "CMYK" else ("L" if grey else "RGB") + "A" * image.has_transparency_data
    small = Image.new(mode, (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, _STRIP * factor):
        strip = image.crop((0, top, image.width, min(image.height, top + _STRIP * factor)))
        if strip.mode == "I;16":  # converting would clip it to white
            strip = strip.point(lambda level: level / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small.resize(size, Image.Resampling.LANCZOS)


def _upright(small: Image.Image, like: Image.Image) -> Image.Image:
    with contextlib.suppress(Exception):  # broken metadata is no reason to refuse a good picture
        small.getexif()[ExifTags.Base.Orientation] = like.getexif()[ExifTags.Base.Orientation]
        return ImageOps.exif_transpose(small)
    return small


def _plain(image: Image.Image, profile: bytes | None) -> Image.Image:
    """In sRGB, with no metadata, and on a ground of its own, so that it shows on a light page and a dark one."""
    colours = image.convert(image.mode.removesuffix("A"))
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):  # browsers too pass over a profile that is broken
            srgb = ImageCms.createProfile("sRGB")
            colours = ImageCms.profileToProfile(colours, io.BytesIO(profile), srgb, outputMode="RGB") or colours
    alpha = image.getchannel("A") if image.has_transparency_data else None
    pale = alpha and alpha.getbbox() and ImageStat.Stat(colours.convert("L"), alpha).mean[0] > rules.PALE
    ground = Image.new("RGB", image.size, rules.DARK_GROUND if pale else "white")
    ground.paste(colours.convert("RGB"), mask=alpha)
    return ground


def _encodings(image: Image.Image, drawn: bool) -> Iterator[tuple[str, bytes]]:
    """Best first, and ever smaller. A map's thin lines stay sharp in a PNG."""

    def saved(format: str, **options: object) -> bytes:
        image.save(file := io.BytesIO(), format, **options)
        return file.getvalue()

    if drawn:
        yield PNG, saved("PNG")
    yield JPEG, saved("JPEG", quality=85, optimize=True)
    while True:
        yield JPEG, saved("JPEG", quality=70, optimize=True)
        image = image.resize((ceil(image.width * 0.8), ceil(image.height * 0.8)), Image.Resampling.LANCZOS)
