"""The odds page. Its sums run in another process: a thread would hold the GIL, and stall live tables."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
from fastapi import APIRouter, Response
from fastapi.responses import FileResponse

from sixes.errors import OverLimit, TooFast
from sixes.web.shapes import reply
from sixes.words import within_line

MOST_WAITING = 8
PATIENCE = 20  # seconds; the sums refuse what would take more than about one

router = APIRouter(tags=["internal"])
_one_at_a_time = ThreadPoolExecutor(1, "odds")
_places = asyncio.Semaphore(MOST_WAITING)


def _work_out(question: str) -> bytes:
    # A process for each question leaves nothing running if the server is killed. -P keeps its folder off the path.
    command = [sys.executable, "-P", "-m", "sixes.web.odds_worker"]
    asked = question.encode(errors="replace")
    try:
        return subprocess.run(command, input=asked, stdout=subprocess.PIPE, timeout=PATIENCE, check=True).stdout
    except subprocess.TimeoutExpired:
        raise OverLimit("Those odds took too long to work out: try fewer dice.") from None


@router.get("/api/odds")
async def odds(q: str) -> Response:
    within_line(q)
    if _places.locked():
        raise TooFast("Too many questions about odds are waiting: ask again in a moment.")
    async with _places:
        answer = msgspec.json.decode(await asyncio.wrap_future(_one_at_a_time.submit(_work_out, q)))
    return reply(answer, 422 if "error" in answer else 200)


@router.get("/odds", include_in_schema=False)
async def odds_page() -> Response:
    return FileResponse(Path(__file__).parent / "static" / "odds" / "odds.html")
