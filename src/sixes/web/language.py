"""The language in which a request or a socket is answered."""

from collections.abc import Mapping

from sixes.text.messages import ENGLISH, Language


def language_of(scope: Mapping[str, object]) -> Language:
    return ENGLISH
