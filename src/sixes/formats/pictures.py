"""A handout's picture: built-in art, or anyone's own, made fit to keep and to show."""

import hashlib
import re
from importlib.resources import files
from typing import NamedTuple, Protocol

ART = "art:"
_ART_ID = re.compile(ART + "[a-z0-9_-]{1,100}")
_OWN_ID = re.compile("[0-9a-f]{32}")


class Picture(NamedTuple):
    id: str
    kind: str  # its media type
    data: bytes


class Fitter(Protocol):
    def fitted(self, data: bytes) -> tuple[str, bytes]: ...

    def kind_if_fit(self, data: bytes) -> str | None: ...


_instead: Fitter | None = None


def fit_with(fitter: Fitter) -> None:
    """For where there is no Pillow."""
    global _instead
    _instead = fitter


def _fitter() -> Fitter:
    if _instead:
        return _instead
    from sixes.formats import fitting  # Pillow is slow to load

    return fitting


def fit(data: bytes) -> Picture:
    """Upright, with no metadata, and small enough for a phone. What is so already comes back unchanged.

    It can take seconds, so a server calls it off the event loop.
    """
    kind, data = _fitter().fitted(data)
    return Picture(_id_of(data), kind, data)


def is_id(id: str) -> bool:
    return bool(_OWN_ID.fullmatch(id) or _ART_ID.fullmatch(id))


def as_kept(id: str, data: bytes) -> Picture | None:
    """For a picture that claims to be what `fit` made. Its media type is never taken on trust."""
    kind = _fitter().kind_if_fit(data)
    return Picture(id, kind, data) if kind and id == _id_of(data) else None


def _id_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def built_in_art(id: str) -> Picture | None:
    if not _ART_ID.fullmatch(id):
        return None
    file = files("sixes") / "adventures" / "art" / f"{id.removeprefix(ART)}.svg"
    return Picture(id, "image/svg+xml", file.read_bytes()) if file.is_file() else None
