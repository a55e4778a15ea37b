"""What a route answers."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

import msgspec

from sixes import errors
from sixes.table.log import Log
from sixes.table.view import encoder
from sixes.text.messages import ENGLISH, Language
from sixes.text.terms import in_json

FILE = "application/octet-stream"
_STATUS: dict[type[errors.Refused], int] = {
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Conflict: 409,
    errors.TooLarge: 413,
    errors.TooFast: 429,
    errors.Unavailable: 503,
}


class Reply(NamedTuple):
    data: bytes
    kind: str = "application/json"
    status: int = 200
    headers: Mapping[str, str] = {}


def reply(body: object, status: int = 200) -> Reply:
    """For a body with no message in it."""
    return Reply(msgspec.json.encode(body, enc_hook=partial(in_json, ENGLISH)), status=status)


def worded_reply(body: object, language: Language) -> Reply:
    return Reply(encoder(language)(body))


def accepted(key: str, caused: Log, language: Language) -> dict[str, Any]:
    return {"key": key, "log": caused.lines(language)}


def problem(refusal: errors.Refused, language: Language) -> dict[str, Any]:
    return {"error": {"code": refusal.code, "message": language.say(refusal.message)}}


def refusing(refusal: errors.Refused, language: Language) -> Reply:
    status = next((status for kind, status in _STATUS.items() if isinstance(refusal, kind)), 422)
    return reply(problem(refusal, language), status)
