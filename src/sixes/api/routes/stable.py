"""The stable HTTP API."""

from sixes.api.access import AnySeat, Bearer, MayCreate, TheCall, TheLanguage, TheTable, ToCommand
from sixes.api.bodies import Command, MadeTable, NewSeat, NewTable, Token
from sixes.api.replies import Reply, accepted, reply, worded_reply
from sixes.api.routing import Router
from sixes.engine.world import GM
from sixes.errors import Forbidden
from sixes.formats.packs.shelf import from_shelf
from sixes.host.live import LiveTable
from sixes.host.rows import log
from sixes.table.view import Viewer

router = Router("", "stable")


def made(live: LiveTable, token: str) -> Reply:
    known = live.known(GM)
    log.info("Made table %s: %s", live.id, known.title)
    return reply(MadeTable(live.id, token, known.invite), 201)


@router.post("/api/tables", status=201, answer=MadeTable)
async def create_table(body: NewTable, host: MayCreate) -> Reply:
    """Takes the host key, unless the server was started with `--open`. The token is the GM's."""
    chosen = from_shelf(body.game)
    return made(*await host.create(chosen.pack, body.title, chosen.adventure))


@router.post("/api/tables/{id}/seats", status=201, answer=Token)
async def take_seat(body: NewSeat, live: TheTable, call: TheCall) -> Reply:
    """The seat then makes its character with `join`. Until it does, the same `key` and `name` open it again."""
    try:
        return reply(Token(await live.take_seat(body.invite, body.name, body.key)), 201)
    except Forbidden as refusal:
        raise call.count_wrong_invite(refusal) from None


@router.post("/api/tables/{id}/commands")
async def send_command(body: Command, live: ToCommand, token: Bearer, language: TheLanguage) -> Reply:
    """Answers once the command is stored. Repeating an accepted key changes nothing, and gets the first answer."""
    return worded_reply(accepted(body.key, await body.send(live, token), language), language)


@router.get("/api/tables/{id}")
async def view(me: AnySeat, language: TheLanguage) -> Reply:
    """All that this seat may know."""
    return worded_reply(Viewer(language).view(me.known()), language)
