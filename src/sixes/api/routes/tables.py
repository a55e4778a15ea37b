"""The list of tables, and the host's bin. These routes are internal."""

from typing import Annotated

from msgspec import Meta, Struct

from sixes.api.access import TheCall, TheHost, TheLanguage
from sixes.api.bodies import Token
from sixes.api.replies import Reply, reply, worded_reply
from sixes.api.routing import Router
from sixes.host import bin
from sixes.host.repair import repair
from sixes.host.rows import log

PATIENCE = 1  # seconds that a list waits for summaries; the page asks again for any that are pending
router = Router("/api")


class KeptSeat(Token):
    table: str


class KeptSeats(Struct):
    seats: Annotated[list[KeptSeat], Meta(max_length=200)]


class Title(Struct):
    title: str


@router.get("/tables")
async def list_tables(host: TheHost, language: TheLanguage) -> Reply:
    return worded_reply({"tables": await host.tables(PATIENCE)}, language)


@router.post("/my-tables")
async def list_own_tables(body: KeptSeats, call: TheCall, language: TheLanguage) -> Reply:
    """For each seat, its table and who it is there; only a state if that is not known; or null if it opens nothing."""
    found = await call.host.find({seat.table for seat in body.seats}, PATIENCE)

    def answer(seat: KeptSeat) -> object:
        if not (table := found.get(seat.table)):
            return None
        if me := table.label and table.label.holder(seat.token):
            return {"me": me, "table": table.listed()}
        return None if table.state == "ready" else {"state": table.state}

    return worded_reply({"seats": [*map(answer, body.seats)]}, language)


@router.get("/tables/{id}/summary")
async def summarise_table(id: str, host: TheHost, language: TheLanguage) -> Reply:
    return worded_reply(await host.summary(id), language)


@router.put("/tables/{id}/title", status=204)
async def rename_table(id: str, body: Title, host: TheHost) -> None:
    await (await host.open(id)).rename(body.title)


@router.delete("/tables/{id}", status=204)
async def delete_table(id: str, host: TheHost) -> None:
    await host.delete(id)
    log.info("Deleted table %s", id)


@router.post("/tables/{id}/recover")
async def recover_gm_link(id: str, host: TheHost) -> Reply:
    return reply({"token": await (await host.open(id)).recover_gm_link()})


@router.post("/tables/{id}/repair")
async def repair_table(id: str, host: TheHost, language: TheLanguage) -> Reply:
    done = await repair(host, id)
    log.info("Repaired table %s", id)
    return reply({"said": language.say(done)})


@router.get("/bin")
async def list_bin(host: TheHost, language: TheLanguage) -> Reply:
    return worded_reply({"tables": await host.binned(), "days": bin.DAYS}, language)


@router.post("/bin/{id}/restore", status=204)
async def take_back(id: str, host: TheHost) -> None:
    await bin.take_back(host.store, id)
    log.info("Took table %s back from the bin", id)


@router.delete("/bin", status=204)
async def empty_bin(until: Annotated[int, Meta(ge=0, lt=2**53)], host: TheHost) -> None:
    """`until` is when the latest of those that the host was shown was deleted, so that no other goes with them."""
    for id in await bin.empty(host.store, until):
        log.info("Emptied table %s from the bin", id)
    await host.space.measure()
