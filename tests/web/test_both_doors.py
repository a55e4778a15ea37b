"""The pocket edition's door answers as a server does. It runs here on this Python, and on SQLite."""

import asyncio
import json

from sixes.api.file_queue import FileQueue
from sixes.host.host import Host
from sixes.pocket.calls import Pocket, PocketCall
from sixes.store import open_store
from tests.support.api import Table, call
from tests.support.server import Server


def test_the_same_requests_get_the_same_answers(tmp_path):
    async def in_the_pocket(asked):
        store = await open_store(str(tmp_path / "sixes.db"))
        pocket = Pocket(Host(store), FileQueue(), "")
        replies = [await PocketCall(pocket, path, token, body).serve(method) for method, path, body, token in asked]
        await store.close()
        return [(reply.status, json.loads(reply.data)) for reply in replies]

    with Server(tmp_path / "sixes.db") as server:
        table = Table(server)
        here, gm, krey = f"/api/tables/{table.id}", table.gm.token, table.player("Krey").token
        sheets = f"/api/files/tables/{table.id}/sheets"
        asked = [
            ("POST", f"{here}/commands", b'{"key": "k", "text": "say once"}', krey),
            *(("GET", here, b"", token) for token in (gm, krey, "wrong")),
            *(("GET", f"{here}/log?{query}", b"", gm) for query in ("limit=1", "before=2", "limit=0", "before=x")),
            *(("POST", f"{here}/commands", body, gm) for body in (b"{", b"[]", b'{"key": "k"}', bytes(70_000))),
            ("POST", f"{here}/seats", b'{"invite": "wrong", "name": "Bo"}', ""),
            ("POST", f"{here}/seats/gm/link", b"", krey),
            ("POST", f"{sheets}?key=k&name=A&name=B&class=C", b"Name: Pip\nDo Anything 1", gm),
            ("POST", f"{sheets}/preview", "Name: Zoë\nDo Anything 1".encode("utf-16"), gm),
            ("GET", f"{sheets}/no%20one", b"", gm),
            *(("GET", f"/api/{path}", b"", "") for path in ("shelf", "odds?q=2d6+vs+1d6", "odds?q=", "odds")),
        ]
        answers = [tuple(call(server, *each)) for each in asked]
    assert asyncio.run(in_the_pocket(asked)) == answers
    assert {status for status, _body in answers} == {200, 401, 403, 404, 413, 422}


def test_the_openapi_document_describes_a_shared_route(server):
    document = call(server, "GET", "/openapi.json").expect(200)
    route = document["paths"]["/api/tables"]["post"]
    assert set(route["requestBody"]["content"]["application/json"]["schema"]["properties"]) == {"game", "title"}
    assert "token" in route["responses"]["201"]["content"]["application/json"]["schema"]["required"]
    assert set(route["security"][0]) <= set(document["components"]["securitySchemes"])
