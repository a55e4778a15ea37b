"""Behind real nginx, with the manual's own configuration; and what is believed of anyone else."""

import json
import re
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.api import Socket, Table
from tests.support.programs import ROOT, need
from tests.support.server import HOST, Server, _free_port
from tests.support.waiting import wait_until
from tests.web.asking import ask, bearer, dial

FORGED = {"X-Forwarded-Host": "other.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.9"}


@contextmanager
def nginx(folder, port, server):
    """Yields a TLS context that trusts it. Only the ports and the certificate's folder differ from the manual."""
    program = need("nginx", install="sudo apt install nginx", folders=["/usr/sbin"])
    certify = f"req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN={HOST}"
    openssl = [need("openssl", install="sudo apt install openssl"), *certify.split()]
    subprocess.run([*openssl, "-addext", f"subjectAltName=IP:{HOST}"], cwd=folder, check=True, capture_output=True)
    [site] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8"), re.S)
    for shown, ours in [
        ("listen 443", f"listen {HOST}:{port}"),
        (":6336;", f":{server.port};"),
        ("/etc/ssl/sixes/", ""),
    ]:
        assert shown in site
        site = site.replace(shown, ours)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    around = "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
    (folder / "nginx.conf").write_text(f"{around} http {{ access_log access.log; {scratch}\n{site} }}")
    with subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"]) as process:
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)  # written once it listens
            assert process.poll() is None, "nginx did not start."
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


@pytest.mark.parametrize("told", [True, False], ids=["public-url", "headers-alone"])
def test_a_game_through_nginx(tmp_path, told):
    port = _free_port()
    public = f"https://{HOST}:{port}"
    with (
        Server(tmp_path / "sixes.db", "--trust-proxy", HOST, *(["--public-url", public] if told else [])) as server,
        nginx(tmp_path, port, server) as tls,
        httpx.Client(base_url=public, verify=tls, trust_env=False, headers=FORGED, timeout=20) as web,
    ):
        assert f"{public if told else server.url}/#host={server.host_key}" in server.output()
        assert web.get("/api/about").json()["address"] == public
        assert "default-src 'self';" in web.get("/").headers["Content-Security-Policy"]
        made = web.post("/api/tables", json={}, headers=bearer(server.host_key)).json()
        live = f"wss://{HOST}:{port}/api/tables/{made['id']}/live"
        with connect(live, ssl=tls, origin=public, proxy=None) as connection:
            gm = Socket(connection)
            gm.send({"token": made["token"]})
            assert gm.ask("say through", "k")["log"][0]["text"] == "GM: through"
        with pytest.raises(InvalidStatus, match="403"):
            connect(live, ssl=tls, origin="https://other.example", additional_headers=FORGED, proxy=None)
        large = web.post("/api/files/import", content=bytes(2**21), headers=bearer(server.host_key))
        assert large.status_code == 422 and large.json()["error"]["message"]
    assert not any(secret in (tmp_path / "access.log").read_text() for secret in (made["token"], server.host_key))


def test_forwarded_headers_are_ignored_by_default(server, table):
    assert ask(server, "GET", "/api/about", None, FORGED)[0].body["address"] == server.url
    with pytest.raises(InvalidStatus, match="403"):
        dial(table, {"Origin": "https://other.example", **FORGED})


def test_a_tunnel_that_hides_the_public_name(tmp_path):
    with Server(
        tmp_path / "sixes.db", "--public-url", "https://Games.example:443/", "--trust-proxy", "10.0.0.0/8"
    ) as server:
        assert "https://games.example/#host=" in server.output()
        assert ask(server, "GET", "/api/about", None, FORGED)[0].body["address"] == "https://games.example"
        table = Table(server)
        for origin in ("https://games.example", server.url):
            with dial(table, {"Origin": origin}) as connection:
                connection.send(json.dumps({"token": table.gm.token}))
                assert Socket(connection).next("view")
        with pytest.raises(InvalidStatus, match="403"):
            dial(table, {"Origin": "https://other.example", **FORGED})


@pytest.mark.parametrize("origin", ["https://other.example", "null", f"http://{HOST}:1", "http://[", ""])
def test_another_sites_page_gets_no_socket(table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        dial(table, {"Origin": origin})


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "application/x-www-form-urlencoded"}])
def test_json_needs_no_content_type_unless_another_site_sends_it(unthrottled, headers):
    ask(unthrottled, "POST", "/api/tables", {"game": "shoes"}, headers)[0].expect(201)
    foreign = {**headers, "Origin": "https://other.example"}
    ask(unthrottled, "POST", "/api/tables", {"game": "shoes"}, foreign)[0].refused(422, "not_understood")
