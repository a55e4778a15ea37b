"""What a page asks first: what this door is, and what a new table can start from. These routes are internal."""

from sixes.api.access import TheCall, TheLanguage
from sixes.api.replies import Reply, worded_reply
from sixes.api.routing import Router
from sixes.engine.pack import Pack
from sixes.errors import NotFound
from sixes.formats.packs.built_in import built_in_packs, other_settings
from sixes.formats.packs.shelf import built_in_adventures, cover_of, for_readers
from sixes.text.messages import _
from sixes.text.terms import for_reading

router = Router("/api")


def _cards(packs: dict[str, Pack]) -> list[dict[str, object]]:
    return [
        {"id": id, "engine": pack.engine, "credits": [*map(for_reading, pack.credits)]}
        | {"name": for_reading(pack.name), "about": for_reading(pack.about)}
        for id, pack in zip(packs, map(for_readers, packs.values()), strict=True)
    ]


@router.get("/about")
async def about(call: TheCall, language: TheLanguage) -> Reply:
    return worded_reply({**call.describe_door(), "games": _cards(built_in_packs())}, language)


@router.get("/shelf")
async def list_shelf(language: TheLanguage) -> Reply:
    """What the home page offers beside a blank table of each game."""
    adventures = {id: read.pack for id, read in built_in_adventures().items()}
    return worded_reply({"adventures": _cards(adventures), "settings": _cards(other_settings())}, language)


@router.get("/shelf/{id}/cover")
async def cover(id: str) -> Reply:
    if not (picture := cover_of(id)):
        raise NotFound(_("There is no such built-in adventure."))
    return Reply(picture.data, picture.kind)
