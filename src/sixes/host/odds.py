"""Questions about odds. The sums run in another process: a thread would hold the GIL, and stall live tables."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import msgspec

from sixes.errors import OverLimit, Refused, TooFast
from sixes.host.odds_worker import Answer, Refusal
from sixes.text.names import within_line

MOST_WAITING = 8
PATIENCE = 20  # seconds; the sums refuse what would take more than about one

_one_at_a_time = ThreadPoolExecutor(1, "odds")
_places = asyncio.Semaphore(MOST_WAITING)


def _ask_worker(question: str) -> bytes:
    # A process for each question leaves nothing running if the server is killed. -P keeps its folder off the path.
    command = [sys.executable, "-P", "-m", "sixes.host.odds_worker"]
    asked = question.encode(errors="replace")
    try:
        return subprocess.run(command, input=asked, stdout=subprocess.PIPE, timeout=PATIENCE, check=True).stdout
    except subprocess.TimeoutExpired:
        raise OverLimit("Those odds took too long to work out: try fewer dice.") from None


async def work_out(question: str) -> Answer:
    within_line(question)
    if _places.locked():
        raise TooFast("Too many questions about odds are waiting: ask again in a moment.")
    async with _places:
        said = await asyncio.wrap_future(_one_at_a_time.submit(_ask_worker, question))
    answer: Answer | Refusal = msgspec.json.decode(said, type=Answer | Refusal)
    if isinstance(answer, Refusal):
        raise {kind.code: kind for kind in Refused.__subclasses__()}.get(answer.code, Refused)(answer.message)
    return answer
