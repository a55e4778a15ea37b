import io
import struct
import subprocess
import sys
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from sixes import limits
from sixes.errors import Refused
from sixes.formats.bare_pictures import kind_if_bare, plain_size, stripped_jpeg
from sixes.formats.pictures import built_in_art, fit
from tests.support.pictures import noise, plain, saved

RED, WHITE = (255, 0, 0), (255, 255, 255)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# With its red and blue primaries swapped, it shows whether a profile was applied.
SWAPPED = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def shown(data):
    picture = fit(data)
    image = Image.open(io.BytesIO(picture.data))
    assert picture.kind == Image.MIME[image.format] in ("image/jpeg", "image/png")
    return image.convert("RGB")


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def claiming(width, height):
    """A PNG with that size in its heading, and far too few pixels to decode."""
    png = plain()
    return png[:8] + chunk(b"IHDR", struct.pack(">II", width, height) + png[24:29]) + png[33:]


def tagged(orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = orientation, "Nosy"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Nosy Street"}
    return exif


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_phone_held_upright_gives_an_upright_picture_that_a_tv_can_use(format):
    photo = Image.new("RGB", (4000, 1000), "white")
    photo.paste(RED, (0, 0, 2000, 1000))
    image = shown(saved(photo, format, exif=tagged(6)))
    assert image.size == (480, 1920)
    assert [*image.getpixel((9, 9)), *image.getpixel((9, 1900))] == pytest.approx(RED + WHITE, abs=6)


def with_text():
    info = PngImagePlugin.PngInfo()
    info.add_text("Author", "Nosy")
    return plain(pnginfo=info)


@pytest.mark.parametrize(
    "data",
    [
        *(plain(format=format, exif=tagged()) for format in ("JPEG", "PNG", "WEBP")),
        *(plain(format=format, comment=b"Nosy") for format in ("JPEG", "GIF")),
        *(plain(format=format) + b"Nosy" for format in ("JPEG", "PNG")),
        plain(format="JPEG", xmp=b"<x>Nosy</x>"),
        plain(format="JPEG", exif=b"Exif\0\0Nosy, and broken"),
        plain(format="JPEG")[:-2] + b"\xff\xfe\x00\x06Nosy\xff\xd9",
        plain()[:-12] + chunk(b"noSy", b"Nosy") + plain()[-12:],
        with_text(),
    ],
    ids=range(12),
)
def test_nothing_but_pixels_is_kept(data):
    assert b"Nosy" in data
    assert b"Nosy" not in fit(data).data


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        (plain((0, 255, 255, 0), mode="CMYK", format="JPEG"), RED),
        (plain(0x8000, mode="I;16"), (128, 128, 128)),
        (plain(1, mode="1"), WHITE),
        (plain(RED, mode="P"), RED),
        (plain(format="BMP"), RED),
        (plain(format="JPEG", progressive=True), RED),
        (plain(format="MPO", save_all=True, append_images=[noise((64, 36))]), RED),
        *(
            (plain(format=format, save_all=True, append_images=[Image.new("RGB", (64, 36), "blue")]), RED)
            for format in ("GIF", "PNG", "WEBP")
        ),
        (plain((0, 0, 0, 0), mode="RGBA"), WHITE),
        (plain((0, 128), mode="LA"), (127, 127, 127)),
        (plain(0, mode="P", transparency=0), WHITE),
        (plain(icc_profile=SWAPPED), (0, 0, 255)),
        (plain(icc_profile=b"broken"), RED),
    ],
    ids=range(15),
)
def test_colours_come_out_as_they_looked(data, colour):
    assert shown(data).getpixel((5, 5)) == pytest.approx(colour, abs=6)


def test_white_lines_on_nothing_get_a_dark_ground():
    chalk = Image.new("RGBA", (9, 9))
    chalk.putpixel((0, 0), WHITE)
    image = shown(saved(chalk))
    assert image.getpixel((0, 0)) == WHITE and max(image.getpixel((5, 5))) < 60


@pytest.mark.parametrize(
    "make",
    [lambda: saved(noise((2000, 2000))), lambda: plain(format="JPEG", exif=tagged()), lambda: plain(size=(9000, 1))],
)
def test_any_picture_is_made_small_and_is_then_left_alone(make):
    picture = fit(make())
    assert len(picture.data) <= limits.FIT_PICTURE
    assert fit(picture.data) == picture


def many_scans():
    jpeg = plain(format="JPEG", progressive=True)
    return jpeg[:-2] + jpeg[jpeg.rindex(b"\xff\xda") : -2] * 100 + jpeg[-2:]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b'<?xml version="1.0"?>\n<svg onload="alert(1)"/>', "SVG.*as a PNG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC.*as a JPEG"),
        (b"<html>", "save it as a JPEG"),
        *((plain(format=format), "save it as a JPEG") for format in ("EPS", "TIFF", "ICO")),
        *((saved(noise((99, 99)), format)[:2000], "cut short") for format in ("JPEG", "PNG", "WEBP")),
        (many_scans(), "damaged"),
        *((claiming(*size), "50 megapixels") for size in [(10_000, 5001), (10_000,) * 2, (60_000,) * 2, (1, 10**6)]),
        (plain().ljust(limits.PICTURE + 1), "20 MiB"),
    ],
    ids=range(16),
)
def test_a_refusal_says_what_to_do(data, cause, recwarn):
    with pytest.raises(Refused, match=cause):
        fit(data)
    assert not recwarn.list


@settings(max_examples=200)
@given(st.sampled_from(["JPEG", "PNG", "WEBP", "GIF", "BMP"]), st.integers(0, 700), st.binary(min_size=1, max_size=2))
def test_a_changed_file_gives_a_picture_or_a_refusal(format, at, junk):
    data = saved(noise((16, 16)), format)
    try:
        picture = fit(data[:at] + junk + data[at + len(junk) :])
    except Refused as refusal:
        assert str(refusal).endswith(".")
    else:
        assert fit(picture.data) == picture


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
@pytest.mark.parametrize(("format", "mode", "mebibytes"), [("JPEG", "RGB", 150), ("PNG", "RGBA", 330)])
def test_fifty_megapixels_take_bounded_memory(format, mode, mebibytes):
    program = """import sys; from sixes.formats.pictures import fit
fit(sys.stdin.buffer.read())
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
    data = plain(size=(8000, 6250), mode=mode, format=format, compress_level=1)
    peak = subprocess.run([sys.executable, "-c", program], input=data, capture_output=True, check=True).stdout
    assert int(peak) / 1024 < mebibytes


@pytest.mark.parametrize("id", ["art:nowhere", "art:../../web/static/icon", "art:", "icon", "art:\0"])
def test_only_built_in_art_is_read_from_the_package(id):
    assert built_in_art(id) is None


@pytest.mark.parametrize("restarts", [0, 1], ids=["as Chromium writes it", "with restarts"])
def test_a_browsers_jpeg_is_fit_to_keep_once_it_is_stripped(restarts):
    made = saved(noise((80, 60)), "JPEG", comment="mine", icc_profile=b"x" * 99, restart_marker_rows=restarts)
    bare = stripped_jpeg(made)
    assert (kind_if_bare(made), fit(bare).data, plain_size(bare)) == (None, bare, (80, 60))
    assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(io.BytesIO(made)).tobytes()
