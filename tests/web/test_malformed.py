"""Whatever is sent, the answer is never a 500, and a refusal has our shape."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.api import Table, call
from tests.support.server import HOST
from tests.web.asking import bearer

ODD = [
    b'"\\ud800"',
    b'"\xed\xa0\x80"',
    b'"a\\u0000b"',
    b'"\\u001b[2J"',
    b"9" * 5000,
    b'"' + b"9" * 5000 + b'"',
    b"1e999",
    b"NaN",
    b"[" * 900 + b"]" * 900,
    b"[" * 20_000 + b"]" * 20_000,
    b'{"\\ud800": ["\\udfff"]}',
    b'{"dice": "\\u0000"}',
]


def check(status, body):
    assert status < 500, body
    if status >= 400:
        refusal = json.loads(body)
        assert list(refusal) == ["error"] and list(refusal["error"]) == ["code", "message"]


def test_generated_requests_for_every_route(unthrottled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_PROXY", HOST)
    schema = schemathesis.openapi.from_url(f"{unthrottled.url}/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    accepted = set()

    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(data=st.data())
    def attempt(operation, table, real, data):
        case = data.draw(st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode]))
        if data.draw(st.integers(0, 4)) < 4:  # most get past the door
            for part in (case.path_parameters, case.body):
                if isinstance(part, dict):
                    part.update({name: real[name] for name in part if name in real})
        for_host = operation.label in ("GET /api/tables", "DELETE /api/tables/{id}", "POST /api/tables/{id}/recover")
        response = case.call(headers=bearer(unthrottled.host_key if for_host else table.gm.token))
        check(response.status_code, response.content)
        if response.status_code < 300:
            accepted.add(operation.label)

    for operation in operations:
        table = Table(unthrottled)
        seat = table.player("Krey").id
        hero = table.gm.view()["characters"][0]["id"]
        attempt(operation, table, {"id": table.id, "invite": table.invite, "seat": seat, "character": hero})
    assert len(accepted) > len(operations) / 2, accepted
    assert "POST /api/tables/{id}/seats" in accepted


@pytest.mark.parametrize("odd", ODD, ids=lambda odd: ascii(odd[:12]))
def test_odd_values_in_every_field(unthrottled, odd):
    table = Table(unthrottled)
    here = f"/api/tables/{table.id}"
    offer = next(offer["id"] for offer in table.gm.view()["offers"] if offer["verb"] == "roll")
    bodies = [
        ("/api/tables", {"game": "shoes", "title": "Friday"}),
        (f"{here}/seats", {"invite": table.invite, "name": "Krey"}),
        (f"{here}/commands", {"key": "a", "text": "say hi"}),
        (f"{here}/commands", {"key": "b", "offer": offer, "answers": {}}),
        (f"{here}/form", {"offer": offer, "answers": {}}),
        (f"{here}/qr", {"link": "a"}),
        ("/api/files/packs/preview", {"name": "a"}),
        (f"/api/files/tables/{table.id}/sheets/preview", {"name": "a", "xp": 1}),
        ("/api/files/import", {"format": 1}),
    ]
    with table.gm.socket() as socket:
        for path, body in bodies:
            for field in body:
                sent = json.dumps({**body, field: "ODD"}).encode().replace(b'"ODD"', odd)
                answer = call(unthrottled, "POST", path, sent, table.gm.token)
                check(answer.status, json.dumps(answer.body))
                if path.endswith("commands"):
                    socket.connection.send(sent)
                    assert ("error" in socket.next("answer")) == (answer.status != 200)
    with table.gm.socket(sign_in=False) as socket:
        socket.connection.send(b'{"token": ' + odd + b"}")
        assert socket.close_code() == 4401
    table.gm.view()


@pytest.mark.parametrize("odd", ["%00", "%ed%a0%80", "%ff", "..%2f..", "9" * 5000, "["], ids=lambda odd: odd[:9])
def test_odd_paths_queries_and_headers(unthrottled, odd):
    table = Table(unthrottled)
    here = f"/api/tables/{table.id}"
    asked = [("GET", f"{path}{odd}", {}) for path in ("/static/", "/api/tables/", f"{here}/log?before=")]
    asked += [("DELETE", f"{here}/seats/{odd}", {}), ("GET", f"/api/files/tables/{table.id}/sheets/{odd}", {})]
    asked += [("GET", "/api/about", {"Host": odd}), ("GET", here, bearer(f"\xff{odd}"))]
    for method, path, headers in asked:
        with closing(HTTPConnection(HOST, unthrottled.port, timeout=20)) as connection:
            connection.request(method, path, None, bearer(table.gm.token) | headers)
            response = connection.getresponse()
            check(response.status, response.read())
