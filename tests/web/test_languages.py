"""Each request and socket is answered in its own language, and the page is sent its own words alone."""

import json

import httpx
import pytest
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, Text
from websockets.exceptions import ConnectionClosed

from scripts.catalogues import templates
from sixes.text.languages import MESSAGES, MORE
from sixes.web.page import lean
from sixes.web.settings import STATIC
from tests.support.api import call, texts
from tests.support.pseudo import CODE, disguised, write_pseudo_language
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_pseudo_language(tmp_path_factory.mktemp("languages"))
    with Server(folder / "sixes.db", env={MORE: str(folder)}) as server:
        yield server


def get(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def test_two_sockets_on_one_seat_hear_each_move_in_their_own_languages(table):
    krey, line = table.player("Krey"), "{name}'s roll is withdrawn."
    with krey.socket() as english, krey.socket(sign_in=False) as other:
        other.send({"token": krey.token, "lang": CODE})
        for socket in (english, other):
            socket.next("view")
        krey.do("roll Do Anything to sing")
        for socket in (english, other):
            socket.next("update")
        table.gm.do("withdraw Krey")
        heard = [socket.next("update") for socket in (english, other)]
    assert [texts(update) for update in heard] == [[said.format(name="Krey")] for said in (line, disguised(line))]
    assert ["What do you try" in json.dumps(update) for update in heard] == [True, False]


def test_a_key_that_is_sent_again_is_answered_in_the_language_now_asked_for(table):
    krey, command = table.player("Krey"), {"key": "k", "text": "withdraw"}
    krey.do("roll Do Anything to sing")
    answers = [texts(krey.call("POST", f"/commands{query}", command).expect(200)) for query in (f"?lang={CODE}", "")]
    assert answers == [[disguised("{name}'s roll is withdrawn.").format(name="Krey")], ["Krey's roll is withdrawn."]]


def test_a_socket_is_turned_away_in_the_language_of_its_first_message(table):
    reasons = []
    for code in ("en", CODE):
        with table.gm.socket(sign_in=False) as socket, pytest.raises(ConnectionClosed) as closed:
            socket.send({"token": "wrong", "lang": code})
            socket.next()
        reasons.append(closed.value.rcvd.reason)
    assert reasons[1] and disguised(reasons[0]).startswith(reasons[1][:10])


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/api/nothing"), ("PUT", "/api/about"), ("GET", "/api/tables"), ("POST", "/api/codes")]
)
def test_a_refusal_is_in_the_language_asked_for(server, method, path):
    other, english = (call(server, method, path + query).body["error"] for query in (f"?lang={CODE}", ""))
    assert other == {"code": english["code"], "message": disguised(english["message"])}


def test_the_same_odds_are_worded_for_each_asker(server):
    asked = [call(server, "GET", f"/api/odds?q=2d6&lang={code}").expect(200) for code in (CODE, "en")]
    assert [answer["chart"]["heading"] for answer in asked] == [disguised("Total"), "Total"]


def test_every_route_is_documented_as_taking_a_language(server):
    for _again in range(2):
        paths = call(server, "GET", "/openapi.json").expect(200)["paths"]
        routes = [route for methods in paths.values() for route in methods.values()]
        assert {[each["name"] for each in route["parameters"]].count("lang") for route in routes} == {1}


def test_the_page_is_sent_only_its_own_words_and_only_once(server):
    words = get(server, f"/static/words/{CODE}.js")
    assert disguised("Take a seat") in words.text and "roll is withdrawn" not in words.text
    for path in (f"/static/words/{CODE}.js", "/static/main.js"):
        assert get(server, path, **{"If-None-Match": get(server, path).headers["etag"]}).status_code == 304
    assert get(server, "/static/words/de.js").status_code == 404


def test_no_two_messages_share_a_key(server):
    said = json.loads(get(server, f"/static/words/{CODE}.js").text.partition("=")[2].rstrip(";\n"))["said"]
    on_the_page = [each for each in templates()[MESSAGES] if any(file.endswith(".js") for file, _ in each.locations)]
    assert len(said) == len(on_the_page)


def test_a_script_loses_its_comments_and_nothing_else():
    def code(script):
        tokens = JavascriptLexer().get_tokens(script)
        return script.count("\n"), [text for kind, text in tokens if kind not in Comment and kind not in Text]

    for file in STATIC.rglob("*.js"):
        script = file.read_text("utf-8")
        assert code(lean(script)) == code(script), file
