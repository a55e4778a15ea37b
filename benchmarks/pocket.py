"""The pocket edition's start and its rolls: `python -m benchmarks.pocket FOLDER`, after `scripts/pocket FOLDER`.

Real Chromium, over loopback, so a first visit's download costs next to nothing here.
"""

import os
import statistics
import sys
import time

from playwright.sync_api import expect

from tests.browser.devices import open_browser
from tests.browser.pocket import Pocket
from tests.support.static_host import StaticHost

VISITS = 3
ROLLS = 100
# From sending a line on a socket until its answer, which follows the stored move and the update.
TIME_ROLLS = """async (count) => {
    const { Socket } = await import(new URL("lib/socket.js", document.querySelector("script").src));
    const [{ table, token }] = JSON.parse(localStorage["sixes:seats"]);
    let heard;
    const socket = new Socket(table, token, { message: (message) => message.type !== "update" && heard(message) });
    const next = () => new Promise((resolve) => (heard = resolve));
    const times = [];
    for (await next(); times.length < count; ) {
        const began = performance.now();
        socket.send({ key: String(Math.random()), text: "Orc: roll Club vs 2d6" });
        const { error } = await next();
        if (error) throw new Error(error.message);
        times.push(performance.now() - began);
    }
    socket.close();
    return times;
}"""


def roll(pocket: Pocket, words: str) -> None:
    pocket.type(f"roll 3d6 {words}")
    expect(pocket.story).to_contain_text(words)


def main(folder: str) -> None:
    first, later, rolls = [], [], []
    with open_browser() as browser, StaticHost(folder) as host:
        for _ in range(VISITS):
            pocket = Pocket(browser, host)
            began = time.perf_counter()
            roll(pocket.visit().start("Play Roll for Shoes"), "at first")
            first.append(time.perf_counter() - began)
            address = pocket.page.url
            pocket.page.goto("about:blank")
            began = time.perf_counter()
            pocket.visit(address).tap("Close")  # it asks again who is playing
            roll(pocket, "once more")
            later.append(time.perf_counter() - began)
            pocket.command("npc Orc with Club 3")
            rolls += pocket.page.evaluate(TIME_ROLLS, ROLLS)
            pocket.context.close()
    for name, times in (("First visit", first), ("Later visit", later)):
        print(f"{name}, to the first roll: {statistics.median(times):.1f} s ({min(times):.1f} to {max(times):.1f})")
    print(f"A roll: {statistics.median(rolls):.0f} ms, and {statistics.quantiles(rolls, n=20)[-1]:.0f} ms at the 95th")
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(sys.argv[1])
