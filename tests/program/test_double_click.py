"""The program's ways of starting, run from source. `test_built.py` has the frozen one."""

import json
import plistlib
import socket
import sys

import httpx
import pexpect
import pytest

from tests.program.desktop import FROM_SOURCE, Desktop, stop, titles
from tests.support.api import Table
from tests.support.pseudo import CODE, disguised, write_pseudo_language
from tests.support.server import HOST, Server
from tests.support.waiting import PATIENCE, wait_until


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


def failure_shown(desktop, process, tab=1, title="Sixes could not start"):
    page = httpx.get(desktop.tab(tab).url, trust_env=False).text
    assert title in page
    assert process.wait(PATIENCE) == 1
    return page


def test_of_several_starts_at_once_one_serves_and_all_open_it_as_host(desktop):
    starts = [desktop.double_click() for _ in range(3)]
    tabs = [desktop.tab(number) for number in (1, 2, 3)]
    wait_until(lambda: [start.poll() for start in starts].count(0) == 2, "The later starts did not end.")
    Table(tabs[0], title="Friday")
    assert len({tab.port for tab in tabs}) == 1
    assert [titles(tab) for tab in tabs] == [["Friday"]] * 3

    written = b"".join(file.read_bytes() for file in [desktop.output, *desktop.database.parent.iterdir()])
    assert b"Listening on" in written
    assert [tab for tab in tabs if tab.host_key.encode() in written] == []


def test_a_crash_leaves_nothing_in_the_way(desktop):
    first = desktop.double_click()
    Table(desktop.tab(1), title="Friday")
    first.kill()
    first.wait()
    desktop.double_click()
    assert titles(desktop.tab(2)) == ["Friday"]


def test_a_start_right_after_a_stop_serves_again(desktop):
    first = desktop.double_click()
    Table(desktop.tab(1), title="Friday")
    with socket.create_connection((HOST, desktop.tab(1).port)) as slow:  # keeps it stopping, and not stopped
        slow.sendall(b"POST /api/tables HTTP/1.1\r\nHost: sixes\r\nContent-Length: 9\r\n\r\n{")
        stop(desktop.tab(1))
        second = desktop.double_click()
        assert titles(desktop.tab(2)) == ["Friday"]
    assert (first.wait(PATIENCE), second.poll()) == (0, None)


def test_a_fixed_host_key_is_the_one_that_a_second_start_uses(desktop):
    desktop.env["SIXES_HOST_KEY"] = "a-key-that-was-chosen"
    desktop.double_click()
    desktop.tab(1)
    assert desktop.double_click().wait(PATIENCE) == 0
    assert (desktop.tab(2), titles(desktop.tab(2))) == (desktop.tab(1), [])


def test_another_version_is_not_joined(desktop):
    desktop.double_click()
    first = desktop.tab(1)
    desktop.database.with_name("sixes.db.address").write_text(json.dumps({"address": first.url, "version": "0.0.1"}))
    assert f"Another version of Sixes is running; stop it at {first.url}" in failure_shown(
        desktop, desktop.double_click(), tab=2
    )


def test_serve_starts_another_server_on_the_same_database(desktop):
    desktop.double_click()
    Table(desktop.tab(1), title="Friday")
    with Server(desktop.database, program=FROM_SOURCE) as other:
        assert titles(other) == titles(desktop.tab(1)) == ["Friday"]


def test_it_starts_with_no_streams_as_on_windows(desktop):
    code = "import sys; sys.stdin = sys.stdout = sys.stderr = None; import sixes.cli.standalone.__main__"
    desktop.program = (sys.executable, "-c", code)
    process = desktop.double_click()
    assert desktop.run("roll", "3d6") == ""
    stop(desktop.tab(1))
    assert process.wait(PATIENCE) == 0


def test_in_a_terminal_it_prints_its_link_and_takes_ctrl_c(desktop):
    with pexpect.spawn(FROM_SOURCE[0], list(FROM_SOURCE[1:]), env=desktop.env, timeout=PATIENCE) as terminal:
        terminal.expect(r"#host=([\w-]+)\s")
        assert terminal.match[1].decode() == desktop.tab(1).host_key
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0


def test_a_port_that_is_taken_is_explained_in_the_browser(desktop):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is taken" in failure_shown(desktop, desktop.double_click(SIXES_PORT=str(port)))


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("SIXES_PORT", "seven", "A setting is wrong"),
        ("SIXES_DB", "../<b>.txt", "&lt;b&gt;.txt"),
        ("SIXES_DB", "../<b>.txt/sixes.db", "Sixes cannot use"),
        ("SIXES_DB", "postgresql://mab:hunter2@/games", "SIXES_DB is set to an address"),
    ],
)
def test_other_failures_are_too(desktop, setting, value, cause):
    (desktop.folder / "<b>.txt").write_text("Dear Mabel, " * 50)
    page = failure_shown(desktop, desktop.double_click(**{setting: value}))
    assert cause in page
    assert "hunter2" not in page and "<b>" not in page


@pytest.mark.parametrize("setting", [{"LANG": f"{CODE}_XX.UTF-8"}, {"LANGUAGE": f"xx:{CODE}:en", "LANG": "C"}, {}])
def test_it_speaks_the_desktops_language(desktop, setting):
    """With no setting in the environment, a Mac's are read."""
    (preferences := desktop.folder / "Library" / "Preferences").mkdir(parents=True)
    mac = {"AppleLanguages": ["en" if setting else f"{CODE}-XX"]}
    (preferences / ".GlobalPreferences.plist").write_bytes(plistlib.dumps(mac))
    catalogues = str(write_pseudo_language(desktop.folder / "catalogues"))
    with socket.create_server((HOST, 0)) as taken:
        started = desktop.double_click(SIXES_PORT=str(taken.getsockname()[1]), SIXES_CATALOGUES=catalogues, **setting)
        page = failure_shown(desktop, started, title=disguised("Sixes could not start"))
    assert disguised("Port") in page and "is taken" not in page
