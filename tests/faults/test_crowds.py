"""Clients that stop reading, or all come back at once."""

import asyncio
import json
import re
import socket
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

from tests.faults.playing import let_each_roll, rolling
from tests.support.api import PATIENCE, Table, texts
from tests.support.server import HOST

pytestmark = pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="Memory is read from Linux's /proc.")
SPEECH = "🎲" * 1900


def megabytes(server):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server.pid}/status").read_text())[1]) / 1024


async def hear(client):
    return json.loads(await asyncio.wait_for(client.recv(), PATIENCE))


async def sign_in(seat, **options):
    address = f"ws://{HOST}:{seat.server.port}/api/tables/{seat.table_id}/live"
    client = await connect(address, proxy=None, max_size=None, open_timeout=PATIENCE, ping_interval=None, **options)
    await client.send(json.dumps({"token": seat.token}))
    assert (await hear(client))["type"] == "view"
    return client


async def stall(seat):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32_768)
    narrow.connect((HOST, seat.server.port))
    client = await sign_in(seat, sock=narrow)
    client.transport.pause_reading()
    return client


def test_clients_that_stop_reading_hold_up_nobody_and_are_given_a_fresh_view(server):
    table, other = Table(server), Table(server)
    seats = [table.seat(f"Sleeper {number}") for number in range(12)]
    speeches = 1200  # 18 MB for each client: far more than the kernel will hold

    async def check():
        stalled = [await stall(seat) for seat in seats]
        speaker = await sign_in(table.gm)
        before = megabytes(server)
        for number in range(speeches):
            await speaker.send(json.dumps({"key": str(number), "text": f"say {number} {SPEECH}"}))
            while (message := await hear(speaker))["type"] != "answer":
                pass
            assert "error" not in message
            if number % 100 == 0:
                other.gm.do("roll 2d6")
        assert megabytes(server) - before < 80, "a queue for each would take over 200"

        woken = stalled[0]
        woken.transport.resume_reading()
        lines = 0
        while (message := await hear(woken))["type"] != "view":
            lines += len(message["log"])
        assert lines < speeches and message["log"] == seats[0].view()["log"]
        table.gm.do("say welcome back")
        assert texts(await hear(woken)) == ["GM: welcome back"]
        for client in (speaker, *stalled):
            client.transport.abort()

    asyncio.run(check())


def test_a_client_that_sends_and_never_reads_is_made_to_wait(server):
    table, other = Table(server), Table(server)
    table.gm.send(f"say {SPEECH}", "k").expect(200)
    repeat = json.dumps({"key": "k", "text": f"say {SPEECH}"}, ensure_ascii=False)  # 8 kB in, and 15 kB out

    async def check():
        client = await stall(table.gm)
        before = megabytes(server)
        with pytest.raises(TimeoutError):
            for _ in range(10_000):
                await asyncio.wait_for(client.send(repeat), 2)
        assert megabytes(server) - before < 30
        other.gm.do("roll 2d6")
        client.transport.resume_reading()
        sending = asyncio.create_task(client.send(json.dumps({"key": "last", "text": "say at last"})))
        while (await hear(client)).get("key") != "last":
            pass
        await sending
        client.transport.abort()

    asyncio.run(check())


def test_hundreds_reconnect_at_once_while_another_table_plays(server):
    tables = [Table(server) for _ in range(10)]
    seats = [table.seat(f"Player {number}") for table in tables for number in range(15)] * 2
    playing = Table(server)
    server.restart()  # so that the first wave finds no table in memory

    async def wave(number):
        clients = await asyncio.gather(*map(sign_in, seats))
        for table in tables:
            table.gm.do(f"say wave {number}")
        for client in clients:
            while f"GM: wave {number}" not in texts(await hear(client)):
                pass
        used = megabytes(server)
        for client in clients:
            client.transport.abort()
        return used

    used = []
    with rolling([playing.gm]) as rollers:
        for number in range(4):
            used.append(asyncio.run(wave(number)))
            let_each_roll(rollers, 5)
    assert rollers[0].retried == 0
    assert used[-1] - used[0] < 40, used
