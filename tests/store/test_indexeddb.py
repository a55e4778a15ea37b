"""The contract's own cases, on the IndexedDB of real Chromium. Each connection is a tab."""

import json

import pytest
from playwright.async_api import async_playwright

from sixes.errors import Unavailable
from sixes.host.host import Host
from sixes.store.indexeddb import IndexedDbStore
from tests.released.test_stored_formats import HERE, assert_whole
from tests.store.test_contract import *  # noqa: F403
from tests.store.test_contract import append, create, row
from tests.support.programs import ROOT, chromium
from tests.support.server import HOST
from tests.support.static_host import StaticHost

ASK = "async (asked) => (await import('./database.js')).ask(...asked)"


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
async def browser():
    path = chromium()
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"])


@pytest.fixture(scope="module")
def host():
    with StaticHost(ROOT / "src" / "sixes" / "pocket" / "workers") as host:
        yield host


@pytest.fixture
async def new_tab(browser, host):
    async with await browser.new_context() as context:

        async def new_tab():
            page = await context.new_page()
            await page.goto(f"http://{HOST}:{host.port}{host.path}")
            return page

        yield new_tab


@pytest.fixture
def connect(new_tab):
    async def connect():
        page = await new_tab()
        return IndexedDbStore(lambda *asked: page.evaluate(ASK, list(asked)))

    return connect


async def test_every_version_has_a_sample_that_opens_whole(browser, host):
    origin, latest = f"http://{HOST}:{host.port}", None
    samples = sorted(HERE.glob("indexeddb-*.json"))
    for sample in (json.loads(path.read_text("utf-8")) for path in samples):
        kept = {"cookies": [], "origins": [{"origin": origin, "localStorage": [], "indexedDB": sample["databases"]}]}
        async with await browser.new_context(storage_state=kept) as context:
            page = await context.new_page()
            await page.goto(origin + host.path)
            store = IndexedDbStore(lambda *asked, page=page: page.evaluate(ASK, list(asked)))
            live = await Host(store).open(sample["id"])
            assert_whole(live, sample, live.seat_for(sample["token"]))
            assert len(await live.pictures("gm")) == 1
            [latest] = await page.evaluate("indexedDB.databases()")
    assert latest["version"] == len(samples)


async def test_a_full_browser_says_so_and_loses_nothing(store, new_tab, host):
    page = await new_tab()
    tools, origin = await page.context.new_cdp_session(page), f"http://{HOST}:{host.port}"
    await tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    await create(store, "a")
    with pytest.raises(Unavailable, match="no room left"):
        await append(store, row("a", 2)._replace(body="".join(str(n * n * 7919 % 1000003) for n in range(200_000))))
    assert await store.read("a", 0, 9) == [row("a", 1)]
    await tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    await append(store, row("a", 2))


async def test_it_makes_way_for_a_newer_version_and_then_leaves_its_tables_alone(store, new_tab):
    await create(store, "a")
    await (await new_tab()).evaluate("new Promise((done) => (indexedDB.open('sixes', 999).onsuccess = () => done()))")
    with pytest.raises(Unavailable, match="newer version"):
        await append(store, row("a", 2))
