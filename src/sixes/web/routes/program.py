"""What the host can ask of the program itself. These routes are internal."""

import asyncio
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from sixes.errors import Refused
from sixes.store import is_postgres
from sixes.store.sqlite_copies import back_up
from sixes.text.messages import _
from sixes.web.access import TheHost, TheSite
from sixes.web.logs import log

router = APIRouter(prefix="/api", tags=["internal"])


@router.post("/program/stop", status_code=204)
async def stop(host: TheHost, site: TheSite) -> None:
    log.info("The host asked Sixes to stop")
    site.stop()


@router.get("/program/backup")
async def backup(request: Request, host: TheHost, site: TheSite) -> Response:
    if is_postgres(site.settings.db):
        raise Refused(_("These games are kept in PostgreSQL, and not in a file, so back them up with pg_dump."))
    folder = TemporaryDirectory(prefix="sixes-backup-")
    copy = Path(folder.name) / f"sixes-backup-{date.today()}.db"
    try:
        async with site.files.job(request.scope["path"], request.is_disconnected):  # SQLite works, so it takes no turn
            await asyncio.to_thread(back_up, Path(host.store.where), copy)
    except BaseException:
        folder.cleanup()
        raise
    tidy = BackgroundTask(folder.cleanup)
    return FileResponse(copy, media_type="application/octet-stream", filename=copy.name, background=tidy)
