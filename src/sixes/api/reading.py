"""Reading what a request holds, and saying in a sentence what is wrong with it."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from sixes.errors import NotUnderstood
from sixes.text.messages import Message, _

T = TypeVar("T")
NOT_JSON = _("That is not valid JSON.")
NOT_AN_OBJECT = _("The body must be a JSON object.")


def fault_in(field: str, cause: Message | str) -> NotUnderstood:
    where = ascii(field[:100])[1:-1] or _("the body")
    return NotUnderstood(_("There is a problem with {field}: {cause}.", field=where, cause=cause))


def json_object(data: bytes) -> dict[str, Any]:
    try:
        found = json.loads(data or b"null")  # unlike msgspec, it takes the encodings that Windows' shells send
    except json.JSONDecodeError:
        raise NotUnderstood(NOT_JSON) from None
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise NotUnderstood(NOT_AN_OBJECT)
    for name, value in found.items():
        try:
            msgspec.json.encode([name, value])
        except (UnicodeError, RecursionError):  # half of a surrogate pair could not be stored
            raise fault_in(name, _("it cannot be read")) from None
    return found


def checked(values: Mapping[str, Any], kind: type[T], from_text: bool = False) -> T:
    """With `from_text`, as for a query, a number or a flag may come as a string."""
    try:
        return msgspec.convert(values, kind, strict=not from_text)
    except msgspec.ValidationError as error:
        cause, _at, place = str(error).replace("`", "").partition(" - at ")
        raise fault_in(place.partition("$.")[2], ascii(cause[:200].lower())[1:-1]) from None
