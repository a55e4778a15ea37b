"""The pocket edition, built by its script and served as plain files under a path."""

import gzip
import io
import re
import shutil
import subprocess
import threading
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from sixes.formats.pictures import fit
from tests.browser.devices import HOST, PHONE, UNREACHABLE
from tests.browser.engines import open_firefox, open_webkit
from tests.browser.pocket import STARTING, Pocket, build
from tests.browser.test_d6ringer import scene, submit
from tests.browser.test_files import MARKET, PIP, check_quality, choose, open_bring, paste, saved
from tests.browser.test_one_device import add, cover, face, lift
from tests.browser.translated import in_pseudo, say
from tests.support.api import Seat, Table, files
from tests.support.pictures import noise
from tests.support.pictures import saved as as_file
from tests.support.programs import ROOT
from tests.support.server import HOST as LOOPBACK
from tests.support.static_host import StaticHost
from tests.support.waiting import PATIENCE, wait_until

pytestmark = pytest.mark.timeout(900)  # the first also builds it
SCENES = {
    "Roll for Shoes": ("npc Orc with Club 3", "npc Elf", "Orc: roll Club vs hard to smash the door"),
    "minimal d6ringer": ("npc Doc", "npc Bart", "duel Doc, Bart", "Doc: stare", "Bart: stare"),
}
# Two more seats, each on a socket of its own, and then a whisper to one of them.
SEVERAL_SOCKETS = """async (invite) => {
    const lib = (name) => import(new URL(`lib/${name}.js`, document.querySelector("script").src));
    const [{ call }, { Socket }] = await Promise.all([lib("api"), lib("socket")]);
    const [{ table }] = JSON.parse(localStorage["sixes:seats"]);
    window.heard = { Ann: "", Bo: "", Nobody: "" };
    for (const name in heard) {
        const seat = () => call("POST", `/api/tables/${table}/seats`, { body: { invite, name } });
        const socket = new Socket(table, name === "Nobody" ? "wrong" : (await seat()).token, {
            message(message) {
                if (message.type === "view") socket.send({ key: "k", text: `join ${name}` });
                heard[name] += JSON.stringify(message);
            },
            lost() {},
            ended: (code) => (heard[name] = code),
        });
    }
}"""

SEND_A_PICTURE = """(bytes) => Boolean((async () => {
    const { call } = await import(new URL("lib/api.js", document.querySelector("script").src));
    const [{ table, token }] = JSON.parse(localStorage["sixes:seats"]);
    await call("POST", `/api/tables/${table}/commands`, { token, body: { key: "a", text: "handout Map with north" } });
    const [{ id }] = (await call("GET", `/api/tables/${table}`, { token })).handouts;
    const path = `/api/files/tables/${table}/handouts/${encodeURIComponent(id)}/picture?key=b`;
    await call("POST", path, { token, body: new Blob([new Uint8Array(bytes)]) });
})().then(() => (window.outcome = "kept"), (error) => (window.outcome = error.message)))"""
UPLOAD = """async ([path, text]) => {
    const { call } = await import(new URL("lib/api.js", document.querySelector("script").src));
    const view = ({ id, token }) => call("GET", `/api/tables/${id}`, { token });
    return call("POST", `/api/files${path}`, { body: new Blob([text]) }).then(view, ({ message }) => message);
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("pocket") / "site")


@pytest.fixture
def host(built):
    with StaticHost(built) as host:
        yield host


@pytest.fixture
def device(room, host):
    def device(*arguments, **options):
        room.devices.append(Pocket(room.browser, host, *arguments, **options))
        return room.devices[-1]

    return device


def comparable(view):
    return {name: part for name, part in view.items() if name not in ("id", "invite")}


def holds(page, condition):
    """The page's policy forbids the `eval` that Playwright's own waiting uses."""
    wait_until(lambda: page.evaluate(condition), f"Never true: {condition}")


def picture_of(pocket, title):
    [handout] = [each for each in pocket.call("GET")["handouts"] if each["title"] == title]
    return handout["picture"]


@pytest.mark.parametrize("game", SCENES)
def test_a_game_goes_on_offline_and_moves_to_a_server_and_back(game, device, host, room):
    room.expect_errors(UNREACHABLE)
    pocket = device().visit().start(f"Play {game}")
    for line in SCENES[game]:
        pocket.type(line)
    before = pocket.call("GET")
    expect(pocket.story).to_contain_text(before["characters"][1]["name"])

    host.up = False
    pocket.context.set_offline(True)
    assert pocket.reload().call("GET") == before
    pocket.type("roll 3d6 in the tent")
    expect(pocket.story).to_contain_text("in the tent")
    pocket.type("adjourn")
    name, export = saved(pocket, "Export the table")
    assert name.endswith(".sixes")

    made = files(room.server, "/import", room.server.host_key, export).json()
    at_server = Seat(room.server, made["id"], made["token"])
    assert comparable(at_server.view()) == comparable(pocket.call("GET"))

    at_server.do("say Back to the tent.")
    pocket.visit().tap("Import a table")
    choose(pocket, files(room.server, f"/tables/{made['id']}/export", made["token"]).content)
    expect(pocket.story).to_contain_text("Back to the tent.")
    assert comparable(pocket.call("GET")) == comparable(at_server.view())


def test_someone_alone_plays_by_tapping_and_reads_it_as_a_story(device):
    pocket = device(PHONE).visit().alone()
    pocket.tap("Play Roll for Shoes")
    expect(pocket.dialog).to_contain_text("Add a character", timeout=STARTING)
    add(pocket, "Pip")
    pocket.tap("Write in the journal")
    pocket.dialog.get_by_role("textbox").fill("The gate was taller than I had been told.")
    pocket.tap("Write in the journal")
    pocket.tap("Ask the oracle")
    pocket.dialog.get_by_label("Your question").fill("Is it locked?")
    pocket.tap("Ask the oracle")
    expect(pocket.story).to_contain_text(re.compile(r"Is it locked\?.*(Yes|No)"))
    pocket.declare("climb the gate")
    expect(pocket.story).to_contain_text("climb the gate")
    check_quality(pocket)

    pocket.tap("Undo")  # a die was rolled, so only the GM could
    pocket.tap("Undo")
    expect(pocket.story.locator("[data-undone]").first).to_be_attached()
    pocket.tab("Table")
    chronicle = saved(pocket, "As Markdown")[1].decode()
    assert "played alone" in chronicle and "\n\nThe gate was taller than I had been told.\n\n" in chronicle
    assert saved(pocket, "Export the table")[0].endswith(".sixes")


def test_a_table_of_several_phones_comes_to_be_passed_round(device, room):
    table = Table(room.server, "d6ringer")
    for name in ("Doc", "Kate"):
        table.seat(name).do(f"join {name} as Gambler with cane swords, a fast horse")
    table.gm.do("poker Doc, Kate")
    pocket = device(PHONE).visit()
    pocket.tap("Import a table")
    choose(pocket, files(room.server, f"/tables/{table.id}/export", table.gm.token).content)
    expect(face(pocket, "Kate")).to_be_visible(timeout=STARTING)
    face(pocket, "Kate").click()
    pocket.tap("Do it in secret")
    lift(pocket, "Kate")
    submit(pocket.form("deal"))
    expect(scene(pocket).locator(".hand")).to_have_count(1)
    cover(pocket)
    expect(scene(pocket).locator(".hand")).to_have_count(0)


def test_a_first_visit_is_small_shows_its_progress_and_can_be_installed(device, host, built):
    pocket, gate = device(PHONE), threading.Event()
    host.before_answer = lambda path: path.endswith(".wasm") and gate.wait(PATIENCE)
    pocket.page.goto(pocket.home)
    expect(pocket.page.locator(".starting")).to_contain_text(re.compile(r"Fetching.* [1-9]\d%"), timeout=STARTING)
    check_quality(pocket)
    gate.set()
    expect(pocket.ready().page.locator(".keeping")).to_contain_text("works with no network")
    expect(pocket.page.locator(".keeping")).to_contain_text("would not promise")
    check_quality(pocket)

    fetched = [built / (path.removeprefix(host.path) or "index.html") for path in host.asked]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in fetched) < 8_000_000
    manifest = pocket.context.new_cdp_session(pocket.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], pocket.home)
    licences = next(built.glob("*/licences.txt")).read_text("utf-8")
    assert all(name in licences for name in ("Mozilla Public", "PYTHON SOFTWARE", "msgspec", "chardet", "markdown_it"))


def test_what_needs_a_server_is_absent_and_the_rest_is_there(device):
    pocket = device().visit()
    for_a_server = re.compile("Invite|Big screen|another device|New link|backup|Stop Sixes|Share|Join|Copy$")
    expect(pocket.page.get_by_role("button", name=for_a_server)).to_have_count(0)
    holds(pocket.page, "[...document.images].every((image) => image.naturalWidth > 0)")
    pocket.alone().start("Run this adventure: One Cheese").tab("Notes")
    pocket.page.locator(".fold-head").first.click()
    holds(pocket.page, "document.querySelector('.picture img')?.naturalWidth > 0")

    open_bring(pocket)
    choose(pocket, PIP.replace("Pip", "Zoë").encode("cp1252"))
    pocket.tap("Add to the table")
    expect(pocket.sheet("Zoë")).to_be_attached()
    pocket.tab("Table")
    expect(pocket.page.get_by_role("button", name=for_a_server)).to_have_count(0)
    assert "Zoë" in saved(pocket, "As a web page")[1].decode()
    assert b"Cheese" in saved(pocket, "Save as an adventure")[1]

    pocket.visit(pocket.origin + pocket.page.get_by_role("link", name="Look up the odds").get_attribute("href"))
    pocket.page.get_by_label("Dice, or a question").fill("1d6 vs 1d6")
    pocket.tap("Show")
    expect(pocket.page.locator(".answer").first).to_contain_text("41.7%")

    pocket.page.get_by_role("link", name="Your tables").click()
    pocket.ready().tap("Use your own setting")
    paste(pocket, MARKET)
    pocket.start("Start the table")
    pocket.page.go_back()
    expect(pocket.ready().page.locator(".saved")).to_have_count(2, timeout=STARTING)
    pocket.page.get_by_role("link", name="Sit down as the GM").last.click()
    expect(pocket.page).to_have_title(re.compile("One Cheese"))


def test_pictures_are_fitted_by_the_browser_as_a_server_would_keep_them(device, room):
    sideways = Image.Exif()
    sideways[0x0112] = 6
    pack = 'format = 2\nname = "Maps"\nengine = "shoes"\n'
    with zipfile.ZipFile(adventure := io.BytesIO(), "w") as archive:
        archive.writestr("photo.jpg", as_file(noise((2400, 1200)), "JPEG", exif=sideways))
        archive.writestr("map.png", as_file(Image.new("RGBA", (40, 20), "#ff000080")))
        for name in archive.namelist():
            pack += f'[[handouts]]\ntitle = "{name[:-4]}"\ntext = "Look."\npicture = "{name}"\n'
        archive.writestr("maps.toml", pack)
    pocket = device().visit().alone()
    pocket.tap("Open your own adventure")
    choose(pocket, adventure.getvalue())
    pocket.start("Start the table").tab("Notes")

    pocket.page.get_by_role("group", name="map").locator(".fold-head").click()
    chooser, was = pocket.page.get_by_label("Change the picture").first, picture_of(pocket, "map")
    for data, refusal in ((b"<svg/>", "does not take SVG"), (b"\x89PNG and no more", "damaged")):
        chooser.set_input_files({"name": "a", "mimeType": "image/png", "buffer": data})
        expect(pocket.page.locator(".picture-ways .error")).to_contain_text(refusal)
    chooser.set_input_files({"name": "a", "mimeType": "image/gif", "buffer": as_file(noise((30, 90)), "GIF")})
    wait_until(lambda: picture_of(pocket, "map") != was)

    pocket.tab("Table")
    made = files(room.server, "/import", room.server.host_key, saved(pocket, "Export the table")[1]).json()
    again = files(room.server, f"/tables/{made['id']}/adventure", made["token"]).content
    with zipfile.ZipFile(io.BytesIO(again)) as archive:
        kept = [archive.read(name) for name in archive.namelist() if not name.endswith(".toml")]
    assert {fit(data).id for data in kept} == {picture_of(pocket, title) for title in ("photo", "map")}
    assert sorted(round(height / width) for width, height in (Image.open(io.BytesIO(d)).size for d in kept)) == [2, 3]


def test_released_tables_and_broken_files_are_read_as_a_server_reads_them(device, room):
    page = device().visit().page
    released = [("/import", file.read_text("utf-8")) for file in sorted((ROOT / "tests" / "released").glob("*.sixes"))]
    broken = [("/import", released[0][1][:-30]), ("/import", "{}"), ("/packs", "name = " + "[" * 200_000)]
    for path, text in (*broken, *released):
        here, there = page.evaluate(UPLOAD, [path, text]), files(room.server, path, room.server.host_key, text).json()
        if (path, text) in released:
            assert comparable(here) == comparable(Seat(room.server, there["id"], there["token"]).view())
        else:
            assert here == there["error"]["message"]


def test_if_python_itself_fails_the_page_says_so_and_nothing_is_lost(device, room):
    room.expect_errors("(?s).")  # Pyodide prints its whole stack
    pocket = device().visit().start("Play Roll for Shoes")
    pocket.command("say Still here.")
    too_deep_for_the_browser = '{"a":' + "[" * 200_000
    pocket.page.evaluate(f"(sent) => void ({UPLOAD})(sent)", ["/import", too_deep_for_the_browser])
    expect(pocket.page.get_by_text("Sixes has stopped")).to_be_visible()
    pocket.tap("Try again")
    expect(pocket.ready().story).to_contain_text("Still here.")


def test_two_tabs_and_several_sockets_share_a_table(device):
    pocket = device().visit().start("Play Roll for Shoes")
    first, second = pocket.page, pocket.context.new_page()
    pocket.page = second
    pocket.visit(first.url)
    for turn in range(4):
        for name, pocket.page in (("first", first), ("second", second)):
            pocket.page.locator(".composer textarea").fill(f"{name} {turn}")
        for page in (first, second):
            page.locator(".composer textarea").press("Enter")
        for page in (first, second):
            expect(page.locator(".story").get_by_text(re.compile(f"(first|second) {turn}"))).to_have_count(2)

    second.evaluate(SEVERAL_SOCKETS, pocket.call("GET")["invite"])
    for name in ("Ann", "Bo"):
        expect(first.locator(".story")).to_contain_text(name)
        holds(second, f"heard.{name}.includes('\"answer\"')")
    pocket.command("whisper Ann Run!", "say That is all.")
    holds(second, "heard.Ann.includes('Run!') && heard.Bo.includes('That is all') && heard.Nobody === 4401")
    assert "Run!" not in second.evaluate("heard.Bo")


def test_a_new_version_comes_whole_or_not_at_all_and_keeps_the_tables(device, host, built, tmp_path, room):
    room.expect_errors("404")
    pocket = device().visit().start("Play Roll for Shoes")
    pocket.command("npc Orc", "say Before the update.")
    [old], new = [each.name for each in built.glob("edition-*")], "edition-newer"
    shutil.copytree(built, tmp_path / "site")
    (tmp_path / "site" / old).rename(tmp_path / "site" / new)
    for file in filter(lambda file: file.is_file(), (tmp_path / "site").iterdir()):
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    late = tmp_path / "site" / new / "python" / "sixes.bin"
    late.rename(tmp_path / "late")
    host.folder = tmp_path / "site"
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing && !["redundant", "activated"].includes(installing.state)) {
            await new Promise((changed) => installing.addEventListener("statechange", changed));
        }
        return installing?.state;
    }"""
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name.match(/edition-\\w+/)?.[0])"

    assert pocket.page.evaluate(update) == "redundant"
    assert set(pocket.reload().page.evaluate(loaded)) - {None} == {old}
    (tmp_path / "late").rename(late)
    holds(pocket.page, f"({update})().then((state) => state !== 'redundant')")
    open_bring(pocket)  # code that the old page had not loaded yet, and that the host no longer has
    expect(pocket.dialog.get_by_label("Paste")).to_be_visible()

    assert set(pocket.reload().page.evaluate(loaded)) - {None} == {new}
    expect(pocket.story).to_contain_text("Before the update.")
    holds(pocket.page, "caches.keys().then((names) => names.length === 1)")


def test_over_plain_http_it_plays_and_says_that_it_needs_the_network(device):
    pocket = device(name=HOST).visit()
    expect(pocket.page.locator(".keeping")).to_contain_text("needs a network")
    pocket.start("Play Roll for Shoes").type("roll 3d6 for luck")
    expect(pocket.story).to_contain_text("for luck")


def test_a_browser_that_is_too_old_is_told_so_and_fetches_no_python(device, host):
    pocket = device(PHONE)
    pocket.context.add_init_script("delete WebAssembly.Tag")
    pocket.page.goto(pocket.home)
    expect(pocket.page.get_by_text("This browser is too old")).to_be_visible()
    expect(pocket.page.locator(".starting")).to_be_hidden()
    assert not any("/python/" in path for path in host.asked)


def test_a_first_visit_that_is_cut_short_says_so_and_can_be_tried_again(device, host, room):
    room.expect_errors(f"{UNREACHABLE}|Failed to fetch")
    host.before_answer = lambda path: setattr(host, "up", not path.endswith(".wasm") and host.up)
    pocket = device()
    pocket.page.goto(pocket.home)
    expect(pocket.page.get_by_text("Sixes didn’t start")).to_be_visible(timeout=STARTING)
    host.before_answer, host.up = lambda path: None, True
    pocket.tap("Try again")
    expect(pocket.ready().page.locator(".keeping")).to_contain_text("works with no network")


@pytest.mark.parametrize("engine", [open_webkit, open_firefox], ids=["webkit", "firefox"])
def test_other_engines_play_and_carry_on_offline(engine, host, tmp_path):
    with engine(tmp_path) as tab:
        tab.open(f"http://{LOOPBACK}:{host.port}{host.path}")
        tab.see("works with no network", STARTING / 1000)
        tab.tap("^Play Roll for Shoes")
        tab.tap("^Close")
        tab.tap("^Command")
        tab.type("Table line", "roll 3d6 for luck")
        tab.tap("^Send$")
        tab.see("rolls.*for luck|for luck.*roll")
        host.up = False
        tab.open(tab.run("() => location.href"))
        tab.see("for luck", STARTING / 1000)
        tab.run(SEND_A_PICTURE, list(as_file(noise((30, 90)), "GIF")))
        assert wait_until(lambda: tab.run("() => window.outcome ?? null")) == "kept"


def test_the_script_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    ran = subprocess.run([ROOT / "scripts" / "pocket", tmp_path], capture_output=True, text=True, check=False)
    assert ran.returncode == 1 and "left untouched" in ran.stderr and ran.stderr.count("\n") == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_language_that_was_never_used_online_plays_offline(room, tmp_path, with_pseudo):
    room.expect_errors(UNREACHABLE)
    with StaticHost(build(tmp_path / "site", with_pseudo)) as host:
        room.devices.append(pocket := Pocket(room.browser, host, PHONE))
        pocket.visit()
    pocket.context.set_offline(True)
    pocket.page.goto(in_pseudo(pocket.home))
    expect(pocket.page.locator(".starting")).to_contain_text(say("Shaking the dice…"))
    pocket.ready().tap(say("Play {game}", game=say("Roll for Shoes")))
    pocket.dialog.get_by_role("textbox").fill("Krey")
    pocket.tap(say("Add"))
    expect(pocket.sheet("Krey")).to_be_attached()
    pocket.command("npc Orc", "Orc: roll Do Anything to sing", "withdraw Orc")
    expect(pocket.story).to_contain_text(say("{name}'s roll is withdrawn.", name="Orc"))
