"""What a paste of random tables would add. The route is internal."""

from typing import Any

from msgspec.structs import asdict

from sixes.api.access import Bearer, TheCall, TheLanguage, TheTable
from sixes.api.file_work import aside
from sixes.api.replies import Reply, worded_reply
from sixes.api.routing import Router
from sixes.engine.verbs.random_tables.foundry import as_foundry
from sixes.engine.world import GM
from sixes.formats.random_tables import read_table_file
from sixes.table.preparation import table_view
from sixes.text.messages import _

router = Router("/api/files")


def _previews(data: bytes, untitled: str, apart: bool) -> list[dict[str, Any]]:
    """`exact` is what the page sends back, so that what is added is what was seen."""
    return [
        asdict(table_view(read.table))
        | {
            "remarks": read.remarks,
            "columns": any(note.kind == "columns" for note in read.notes),
            "exact": as_foundry(read.table),
        }
        for read in read_table_file(data, untitled=untitled, apart=apart)
    ]


@router.post("/tables/{id}/random-tables/preview")
async def preview_random_tables(
    call: TheCall, live: TheTable, token: Bearer, language: TheLanguage, apart: bool = False
) -> Reply:
    live.check_gm(token)
    live.throttle(GM)
    data, untitled = await call.upload(), language.say(_("Table"))
    previews = await aside(call, _previews, data, untitled, apart)
    return worded_reply({"tables": previews, "untitled": untitled}, language)
