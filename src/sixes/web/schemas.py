"""Answers as FastAPI takes them, and the bodies that only a server has."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, StringConstraints

from sixes.api import replies
from sixes.api.reading import NOT_AN_OBJECT, NOT_JSON, fault_in
from sixes.errors import NotUnderstood, Refused
from sixes.text.messages import Language
from sixes.web.logs import log_refusal
from sixes.web.protection.throttles import Wait

# A length constraint also makes pydantic refuse lone surrogates, which could not be stored.
Text = Annotated[str, StringConstraints(max_length=10_000_000)]
_PIECE = 256 * 1024


class Problem(BaseModel):
    code: str
    message: str


class Refusal(BaseModel):
    error: Problem


async def _in_pieces(data: bytes) -> AsyncIterator[bytes]:
    """Compressing a long file in one go could hold up the event loop."""
    for start in range(0, len(data), _PIECE):
        yield data[start : start + _PIECE]
        await asyncio.sleep(0)


def response(answer: replies.Reply) -> Response:
    data, kind, status, headers = answer
    if kind == replies.FILE:
        return StreamingResponse(_in_pieces(data), status, {**headers, "Content-Length": str(len(data))}, kind)
    return Response(data, status, headers, kind)


def reply(body: object, status: int = 200) -> Response:
    return response(replies.reply(body, status))


def refuse(refusal: Refused, language: Language) -> Response:
    log_refusal(refusal)
    answer = response(replies.refusing(refusal, language))
    if answer.status_code == 429:
        answer.headers["Retry-After"] = str(refusal.seconds if isinstance(refusal, Wait) else 1)
    return answer


def malformed(faults: list[Any]) -> NotUnderstood:
    """Pydantic's first complaint, as a sentence."""
    fault = faults[0]
    if fault["type"] == "json_invalid":
        return NotUnderstood(NOT_JSON)
    if tuple(fault["loc"]) == ("body",):
        return NotUnderstood(NOT_AN_OBJECT)
    return fault_in(".".join(str(step) for step in fault["loc"] if step != "body"), fault["msg"].lower())
