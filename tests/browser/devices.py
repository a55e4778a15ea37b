"""Phones and laptops in real Chromium, used as people use them."""

import json
import re
import uuid
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from playwright.sync_api import expect, sync_playwright

from tests.support.programs import axe_source, chromium

# Browsers trust localhost with features that a home network's plain HTTP lacks, so the tests avoid that name.
HOST = "game-night.test"
SECURE_HOST = "pocket.localhost"  # trusted as if it had HTTPS
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1280, "height": 800}
TV = {"width": 1920, "height": 1080}
# One selector, so that a tap waits for a dialog that is still opening or closing.
IN_FRONT = "dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))"
UNREACHABLE = r"WebSocket connection to .* failed|net::ERR_"

expect.set_options(timeout=15_000)


@contextmanager
def open_browser():
    path = chromium()
    with sync_playwright() as playwright:
        flags = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {SECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
        ]
        yield playwright.chromium.launch(executable_path=path, args=flags)


class Device:
    """One browser profile. It notes every console error, and every request to another host."""

    def __init__(self, browser, origin, size, *, motion=False, **options):
        self.origin = origin
        self.problems = []
        self.context = browser.new_context(
            viewport=size, has_touch=size is PHONE, reduced_motion="no-preference" if motion else "reduce", **options
        )
        self.context.set_default_timeout(15_000)
        self.context.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        self.context.on("weberror", lambda error: self.problems.append(f"Uncaught: {error.error}"))
        self.context.on("request", self._check_host)
        self.page = self.context.new_page()

    def _check_host(self, request):
        if not request.url.startswith((self.origin, f"blob:{self.origin}", "data:")):
            self.problems.append(f"Request to another host: {request.url}")

    def open(self, link):
        """Follows a link, by way of the made-up host name."""
        self.page.goto(self.origin + urlsplit(link)._replace(scheme="", netloc="").geturl())
        return self

    def tap(self, name, within=None):
        """Presses a button, in the topmost dialog if one is open."""
        scope = within or self.page.locator(IN_FRONT)
        scope.get_by_role("button", name=name, exact=isinstance(name, str)).click()

    def enter(self):
        """Sends the dialog's form by the keyboard, once the page takes it for no double tap."""
        expect(self.dialog.locator("button.big")).to_be_enabled()
        self.page.keyboard.press("Enter")

    def tab(self, name):
        self.page.locator(f".tab[data-key={name.lower()}]").click()

    def form(self, verb):
        return self.page.locator(f"form[data-verb={verb}]")

    def sheet(self, name):
        return self.page.locator(".pane-party").get_by_role("article", name=name, exact=True, include_hidden=True)

    @property
    def story(self):
        return self.page.locator(".story")

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    def shown_link(self):
        return self.dialog.get_by_label("Link", exact=True).input_value()

    def declare(self, action, *, skill=None, against=None):
        form = self.form("roll")
        if skill:
            form.get_by_role("radio", name=skill).check()
        form.locator("[name=action]").fill(action)
        if against:
            if form.locator("details").get_attribute("open") is None:
                form.locator("summary").click()
            form.get_by_role("radio", name=against).check()
        self.tap("Roll", form)

    def command(self, *lines):
        """Sends table lines as this device's seat, without the page's help, to set a scene."""
        seat = self.page.evaluate("JSON.parse(localStorage['sixes:seats'])[0]")
        for text in lines:
            request = Request(
                f"{self.origin.replace(HOST, '127.0.0.1')}/api/tables/{seat['table']}/commands",
                json.dumps({"key": uuid.uuid4().hex, "text": text}).encode(),
                {"Authorization": f"Bearer {seat['token']}", "Content-Type": "application/json"},
            )
            try:
                urlopen(request, timeout=15).close()
            except HTTPError as refusal:
                raise AssertionError(f"{text!r} was refused: {refusal.read().decode()}") from None

    def accessibility_faults(self):
        """What axe-core finds serious or critical in the page as it stands, in light and in dark."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        faults = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false}).then(r => r.violations)")
            faults += [
                f"{scheme}: {fault['id']}: {node['html'][:200]}"
                for fault in found
                if fault["impact"] in ("serious", "critical")
                for node in fault["nodes"]
            ]
        return faults

    def spills(self):
        """The visible parts of the page whose contents are wider than they are.

        The big screen's story hides the lines that it has no room for to its side, so there each line is measured.
        """
        return self.page.evaluate(
            """[...document.querySelectorAll('html, .bar, .pane, .story, .wings .line, .card, .chips, dialog')]
                .filter((part) => !part.matches('.wings .story'))
                .filter((part) => part.scrollWidth > part.clientWidth + 1)
                .map((part) => part.className || part.tagName)"""
        )


class Room:
    """A server, and the devices around it."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.devices = []
        self._expected = []

    def device(self, size=PHONE, **options):
        self.devices.append(Device(self.browser, f"http://{HOST}:{self.server.port}", size, **options))
        return self.devices[-1]

    def gm(self, game="Roll for Shoes", *, title="", size=LAPTOP, **options):
        """Starts a table from the host link."""
        gm = self.device(size, **options).open(f"/#host={self.server.host_key}")
        gm.page.get_by_label("Name the adventure").fill(title)
        gm.tap(f"Play {game}")
        self.invite = gm.page.get_by_label("Link", exact=True).input_value()
        return gm

    def player(self, name, **options):
        """Joins the latest table by its invite."""
        player = self.device(**options).open(self.invite)
        player.page.get_by_label("name").fill(name)
        player.tap("Take a seat")
        expect(player.sheet(name)).to_be_attached()
        return player

    def screen(self, gm, size=TV, **options):
        gm.tab("Table")
        gm.tap("Big screen")
        screen = self.device(size, **options).open(gm.shown_link())
        gm.tap("Close")
        gm.tab("Party")
        expect(screen.page.locator(".qr path")).to_be_visible()
        return screen

    def expect_errors(self, pattern):
        """Chromium logs each refused or failed request, even when the page copes with it."""
        self._expected.append(pattern)

    def close(self):
        """Closes every device, and returns the problems that nobody expected."""
        for device in self.devices:
            device.context.close()
        problems = [problem for device in self.devices for problem in device.problems]
        return [problem for problem in problems if not any(re.search(known, problem) for known in self._expected)]
