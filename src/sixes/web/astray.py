"""For someone who follows a wrong link. Programs get JSON instead, like any other refusal."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from starlette.convertors import StringConvertor, register_url_convertor

from sixes.web.routes.page import html


class _Punctuated(StringConvertor):
    regex = r"\w+(?:/screen)?\W+"


register_url_convertor("punctuated", _Punctuated())
router = APIRouter(include_in_schema=False)


@router.get("/t/{link:punctuated}")
async def without_punctuation(link: str) -> Response:
    """A chat app may take the end of a sentence for part of its link. The browser keeps what follows the #."""
    return RedirectResponse("/t/" + re.sub(r"\W+$", "", link))


def wants_a_page(request: Request) -> bool:
    for_programs = request.scope["path"].split("/")[1:2] == ["api"]
    return not for_programs and "text/html" in request.headers.get("accept", "")


def no_such_page() -> Response:
    return html("pages/not-found.html", 404)
