"""The odds page."""

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from sixes.host.odds import work_out
from sixes.web.access import TheLanguage
from sixes.web.schemas import reply
from sixes.web.settings import STATIC

router = APIRouter(tags=["internal"])


@router.get("/api/odds")
async def odds(q: str, language: TheLanguage) -> Response:
    return reply(await work_out(q, language))


@router.get("/odds", include_in_schema=False)
async def odds_page() -> Response:
    return FileResponse(STATIC / "odds" / "odds.html")
