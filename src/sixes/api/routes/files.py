"""Files in and out: packs, chronicles and whole tables. These routes are internal; the formats are not."""

from typing import Literal

from sixes import limits
from sixes.api.access import AnySeat, Bearer, IsHost, MayCreate, TheCall, TheLanguage, TheTable
from sixes.api.file_work import aside, download, file_job
from sixes.api.replies import Reply, worded_reply
from sixes.api.routes.stable import made
from sixes.api.routing import Router
from sixes.engine.world import GM
from sixes.formats import table_file
from sixes.formats.chronicle import Chronicle
from sixes.formats.packs.reading import ReadPack, read_pack
from sixes.formats.packs.saving import save_pack
from sixes.host.export_import import export_table, import_table

router = Router("/api/files")


@router.get("/tables/{id}/chronicle")
async def download_chronicle(
    call: TheCall, me: AnySeat, language: TheLanguage, style: Literal["html", "markdown"] = "html"
) -> Reply:
    me.live.throttle(me.seat)
    known = me.known()
    async with file_job(call) as job:
        chronicle = Chronicle(known, style, language, await me.live.pictures(me.seat))
        while await job.step(chronicle.write_on):
            pass
        written = await job.step(chronicle.finish)
    return download(written, language.say(known.heading()), "html" if style == "html" else "md")


@router.get("/tables/{id}/export")
async def download_table(call: TheCall, live: TheTable, token: Bearer) -> Reply:
    live.check_gm(token)
    async with file_job(call) as job:
        return download(await export_table(call.host, live, job.turn), live.known(GM).title, table_file.EXTENSION)


@router.get("/tables/{id}/adventure")
async def download_adventure(call: TheCall, live: TheTable, token: Bearer) -> Reply:
    live.check_gm(token)
    live.throttle(GM)
    async with file_job(call) as job:
        known = live.known(GM)
        saved = await job.step(save_pack, known, await live.pictures(GM))
    return download(saved.data, known.title, saved.extension)


@router.post("/import", status=201)
async def upload_table(call: TheCall, host: MayCreate, is_host: IsHost) -> Reply:
    data = await call.upload(limits.HOSTS_TABLE_FILE if is_host else limits.TABLE_FILE)
    async with file_job(call):  # it pauses by itself, and takes no turns
        return made(*await import_table(host, data))


async def _uploaded_pack(call: TheCall, zipped: bool) -> ReadPack:
    """Only what is said to be a zip may be large, so that any other is refused before it is sent."""
    return await aside(call, read_pack, await call.upload(limits.ADVENTURE if zipped else limits.FILE))


@router.post("/packs/preview")
async def preview_pack(call: TheCall, _host: MayCreate, language: TheLanguage, zipped: bool = False) -> Reply:
    read = await _uploaded_pack(call, zipped)
    facts = {"name": read.pack.name, "engine": read.pack.engine, "about": read.pack.about, "summary": read.summary}
    toml = "" if read.adventure else read.toml  # an adventure is a pack already, and may be long
    return worded_reply({**facts, "parts": read.preview, "remarks": read.remarks, "toml": toml}, language)


@router.post("/packs", status=201)
async def create_from_pack(call: TheCall, host: MayCreate, title: str = "", zipped: bool = False) -> Reply:
    read = await _uploaded_pack(call, zipped)
    return made(*await host.create(read.pack, title, read.adventure, read.pictures))
