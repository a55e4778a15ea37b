"""WebKit and Firefox as Debian ships them. Playwright drives only its own builds, so these speak WebDriver."""

import itertools
import json
import os
import re
import signal
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

from websockets.sync.client import connect

from tests.support.programs import firefox, webkit_driver, xvfb
from tests.support.server import HOST, _free_port
from tests.support.waiting import PATIENCE, wait_until

ROLES = {"button": "button", "textbox": "input, textarea"}

# The middle of the first control in sight with these words, if a tap there would land on it.
FIND = """(selector, words) => {
    const named = (each) => [each, ...(each.labels ?? [])].map((part) => part.innerText || part.ariaLabel || "");
    const found = [...document.querySelectorAll(selector)].find((each) =>
        each.offsetWidth > 0 && named(each).some((name) => new RegExp(words).test(name.trim())));
    if (!found || found.getAttribute("aria-disabled") === "true") return null;
    found.scrollIntoView({ block: "center" });
    const box = found.getBoundingClientRect();
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    return found.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


class Tab:
    """A page, used with a real pointer and keyboard. Words are regular expressions."""

    def __init__(self, navigate, evaluate, perform):
        self._navigate, self._evaluate, self._perform = navigate, evaluate, perform

    def run(self, function, *arguments):
        return json.loads(self._evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}))"))

    def open(self, link):
        # WebKit may answer before the new page is there, and a link that differs only in its fragment loads twice.
        for address in ("about:blank", link):
            self._navigate(address)
            start = address.partition("#")[0]
            wait_until(lambda start=start: self.run("() => location.href").startswith(start), f"No page at {start}.")

    def text(self):
        return self.run("() => document.body?.innerText ?? ''")

    def see(self, words, patience=PATIENCE):
        wait_until(lambda: re.search(words, self.text(), re.I), lambda: f"No {words!r} in:\n{self.text()}", patience)

    def tap(self, words, role="button"):
        def at_rest():
            spot = self.run(FIND, ROLES[role], words)
            return spot == self.run(FIND, ROLES[role], words) and spot

        spot = wait_until(at_rest, lambda: f"No {role} {words!r} in:\n{self.text()}")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": [{"type": "pointerMove", **spot}, *press]}])

    def type(self, label, text):
        self.tap(label, "textbox")
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": keys}])


@contextmanager
def _running(folder, name, command, **env):
    """Yields a function that reads what it has printed. Its children end with it, and its files stay in `folder`."""
    log = folder / f"{name}.txt"
    env = {**os.environ, "HOME": str(folder), **env}
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=env, start_new_session=True)
    try:
        yield lambda: log.read_text(errors="replace")
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


@contextmanager
def open_webkit(folder):
    port = _free_port()

    def call(method, path, body=None):
        with closing(HTTPConnection(HOST, port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body and json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def listening():
        with suppress(ConnectionError):
            return call("GET", "/status")

    with ExitStack() as stack:
        printed = stack.enter_context(_running(folder, "xvfb", [xvfb(), "-displayfd", "1", "-nolisten", "tcp"]))
        display = wait_until(lambda: re.search(r"^(\d+)\n", printed(), re.M), printed)[1]
        command = [webkit_driver(), f"--host={HOST}", f"--port={port}"]
        drawing = {"DISPLAY": f":{display}", "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        wait_until(listening, stack.enter_context(_running(folder, "webkit", command, **drawing)))
        wanted = {"capabilities": {"alwaysMatch": {"proxy": {"proxyType": "direct"}}}}
        session = "/session/" + call("POST", "/session", wanted)["sessionId"]
        stack.callback(call, "DELETE", session)
        yield Tab(
            lambda url: call("POST", f"{session}/url", {"url": url}),
            lambda code: call("POST", f"{session}/execute/sync", {"script": f"return {code}", "args": []}),
            lambda actions: call("POST", f"{session}/actions", {"actions": actions}),
        )


@contextmanager
def open_firefox(folder):
    # With no names and no proxy, it cannot reach its makers' services.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n')
    command = [firefox(), "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with _running(folder, "firefox", command) as printed:
        address = wait_until(lambda: re.search(r"BiDi listening on (ws://\S+)\n", printed()), printed)[1]
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            ids = itertools.count()

            def call(method, **params):
                socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                answer = json.loads(socket.recv(PATIENCE))
                assert answer["type"] == "success", answer
                return answer["result"]

            def evaluate(code):
                done = call("script.evaluate", expression=code, target={"context": tab}, awaitPromise=False)
                assert done["type"] == "success", done
                return done["result"]["value"]

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]
            yield Tab(
                lambda url: call("browsingContext.navigate", context=tab, url=url, wait="complete"),
                evaluate,
                lambda actions: call("input.performActions", context=tab, actions=actions),
            )
