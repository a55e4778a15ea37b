"""Requests whose headers matter."""

import json
from contextlib import closing
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.support.api import Answer
from tests.support.server import HOST


def ask(server, method, path, body=None, headers=None):
    """The answer, and its headers. No Content-Type is sent unless it is given."""
    with closing(HTTPConnection(HOST, server.port, timeout=20)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body), headers or {})
        response = connection.getresponse()
        return Answer(response.status, json.loads(response.read())), response.headers


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def dial(table, headers=None):
    return connect(
        f"ws://{HOST}:{table.server.port}/api/tables/{table.id}/live", additional_headers=headers, proxy=None
    )
