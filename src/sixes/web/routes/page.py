"""The page itself: its addresses, its files, and its words in each language."""

import os
from pathlib import Path
from zlib import crc32

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from sixes.text.languages import folders, language_named
from sixes.web.page import lean, with_languages, words
from sixes.web.settings import STATIC

SCRIPT = "text/javascript"
router = APIRouter(include_in_schema=False)


def html(name: str, status: int = 200) -> Response:
    return HTMLResponse(with_languages((STATIC / name).read_text("utf-8")), status)


@router.get("/")
@router.get("/t/{id}")
@router.get("/t/{id}/screen")
async def home() -> Response:
    return html("index.html")


@router.get("/odds")
async def odds_page() -> Response:
    return html("odds/odds.html")


@router.get("/static/words/{code}.js")
def page_words(code: str, request: Request) -> Response:
    """In a thread, since a catalogue is slow to read the first time."""
    if code not in folders():
        raise HTTPException(404)
    language_named(code)  # which the page is about to ask for, on the event loop
    script = words(code).encode()
    tag = {"ETag": f'"{crc32(script):x}"'}
    if request.headers.get("if-none-match") == tag["ETag"]:
        return Response(status_code=304, headers=tag)
    return Response(script, headers=tag, media_type=SCRIPT)


class PageFiles(StaticFiles):
    def file_response(
        self, full_path: str | os.PathLike[str], stat_result: os.stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        whole, file = super().file_response(full_path, stat_result, scope, status_code), Path(full_path)
        if file.suffix != ".js" or not isinstance(whole, FileResponse):  # or the browser has it already
            return whole
        version = {name: whole.headers[name] for name in ("etag", "last-modified")}
        return Response(lean(file.read_text("utf-8")), headers=version, media_type=SCRIPT)
