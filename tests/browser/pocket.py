"""The pocket edition on a static host, and the devices that visit it."""

import os
import re
import subprocess

from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, SECURE_HOST, Device
from tests.support.programs import ROOT, need

STARTING = 180_000  # milliseconds for Python to start, on the busiest of machines
# Through the page's own transport, as this device's latest seat.
CALL = """async ([method, path, body]) => {
    const { call } = await import(new URL("lib/api.js", document.querySelector("script").src));
    const [{ table, token }] = JSON.parse(localStorage["sixes:seats"]);
    return call(method, `/api/tables/${table}${path}`, { token, body: body ?? undefined });
}"""


def build(folder, env=()):
    need("npm", install="sudo apt install npm")
    command = [ROOT / "scripts" / "pocket", folder]
    built = subprocess.run(command, env=os.environ | dict(env), capture_output=True, text=True, check=False)
    assert built.returncode == 0, built.stderr
    return folder


class Pocket(Device):
    def __init__(self, browser, host, size=LAPTOP, name=SECURE_HOST, **options):
        super().__init__(browser, f"http://{name}:{host.port}", size, **options)
        self.home = self.origin + host.path

    def ready(self):
        expect(self.page.locator(".home, .seated, .odds")).to_be_visible(timeout=STARTING)
        return self

    def visit(self, address=None):
        self.page.goto(address or self.home)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def alone(self):
        """With no covers."""
        self.page.get_by_role("radio", name="Alone").check()
        return self

    def start(self, game):
        self.tap(re.compile(game))
        expect(self.page.locator(".seated")).to_be_visible(timeout=STARTING)
        expect(self.dialog).to_contain_text("Players on this device")
        self.tap("Close")
        return self

    def call(self, method, path="", body=None):
        return self.page.evaluate(CALL, [method, path, body])

    def command(self, *lines):
        for text in lines:
            self.call("POST", "/commands", {"key": self.page.evaluate("String(Math.random())"), "text": text})

    def type(self, line):
        self.page.locator(".composer").get_by_text("Command", exact=True).click()
        box = self.page.locator(".composer textarea")
        box.fill(line)
        box.press("Enter")
        expect(box).to_have_value("")
