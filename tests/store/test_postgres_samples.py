"""What each version stored in PostgreSQL opens whole. Release d95e4a0 wrote the first sample."""

import json

import pytest

from sixes.host.bin import take_back
from sixes.store.postgres_schema import MIGRATIONS
from sixes.table.view import plain_view
from sixes.text.messages import ENGLISH
from tests.released.test_stored_formats import HERE, assert_whole, with_host

EXPECTED = json.loads((HERE / "expected-postgres.json").read_text("utf-8"))


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_seat_finds_what_it_had_and_plays_on(postgres, version):
    address, expected = postgres.emptied(), EXPECTED[str(version)]
    postgres.sql(address, (HERE / f"postgres-{version}.sql").read_text("utf-8"))

    async def work(host):
        await host.check_host_key(expected["host_key"])
        assert [table.id for table in await host.binned()] == expected["binned"]
        for id in expected["binned"]:
            await take_back(host.store, id)
        listed = {(table.id, table.title, table.state) for table in await host.tables()}
        assert listed == {(seat["id"], seat["title"], "ready") for seat in expected["seats"]}
        seats = [(await host.open(then["id"]), then) for then in expected["seats"]]
        assert len(await seats[0][0].pictures("gm")) == expected["pictures"]
        for live, then in seats:
            assert_whole(live, then, seat := live.seat_for(then["token"]))
            if "hands" in then:
                scene = plain_view(live.known(seat), ENGLISH)["scene"]
                assert [player["hand"] for player in scene["players"]] == then["hands"]
        for live, then in seats:
            assert (
                "we are back" in (await live.send_line(then["token"], "today", "say we are back")).line(0, ENGLISH).text
            )

    with_host(address, work)
