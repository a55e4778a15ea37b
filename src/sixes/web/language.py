"""The language in which a request or a socket is answered."""

from collections.abc import Mapping
from typing import Any

from starlette.datastructures import QueryParams

from sixes.text.languages import nearest_language
from sixes.text.messages import Language


def language_of(scope: Mapping[str, Any]) -> Language:
    """Only when asked, and never by a header that a program's library may add by itself."""
    return nearest_language(QueryParams(scope.get("query_string", b"")).get("lang", ""))
