"""What a page asks first: what this door is, and what a new table can start from. These routes are internal."""

from sixes.api.access import TheCall
from sixes.api.replies import Reply, reply
from sixes.api.routing import Router
from sixes.engine.pack import Pack
from sixes.errors import NotFound
from sixes.formats.packs.built_in import built_in_packs, other_settings
from sixes.formats.packs.shelf import built_in_adventures, cover_of
from sixes.text.messages import _

router = Router("/api")


def _cards(packs: dict[str, Pack]) -> list[dict[str, object]]:
    return [
        {"id": id, "name": pack.name, "engine": pack.engine, "about": pack.about, "credits": pack.credits}
        for id, pack in packs.items()
    ]


@router.get("/about")
async def about(call: TheCall) -> Reply:
    return reply({**call.describe_door(), "games": _cards(built_in_packs())})


@router.get("/shelf")
async def list_shelf() -> Reply:
    """What the home page offers beside a blank table of each game."""
    adventures = {id: read.pack for id, read in built_in_adventures().items()}
    return reply({"adventures": _cards(adventures), "settings": _cards(other_settings())})


@router.get("/shelf/{id}/cover")
async def cover(id: str) -> Reply:
    if not (picture := cover_of(id)):
        raise NotFound(_("There is no such built-in adventure."))
    return Reply(picture.data, picture.kind)
