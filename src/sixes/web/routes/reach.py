"""Where this server can be reached. These routes are internal."""

from importlib.metadata import version

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from sixes.api.replies import worded_reply
from sixes.web.access import Bearer, Site, TheLanguage, TheSite, the_host
from sixes.web.addresses import is_loopback
from sixes.web.protection.proxies import from_this_computer, through_tunnel
from sixes.web.schemas import Text, response

router = APIRouter(prefix="/api", tags=["internal"])
BY_THE_HOST = [Depends(the_host)]


class Choice(BaseModel):
    address: Text


def _asked_at(request: Request) -> str:
    return str(request.base_url).rstrip("/")


def _home_address(request: Request, site: Site) -> str | None:
    """For links that leave the tunnel out. Those who come through it are told nothing of the home network."""
    if site.settings.public_url or through_tunnel(request):
        return site.settings.public_url
    # The GM's browser says "localhost", which would be no use in a QR code.
    no_use = is_loopback(request.url.hostname or "")
    return ((no_use or site.reach.chosen) and site.reach.lan_url) or _asked_at(request)


def _address(request: Request, site: Site) -> str:
    return site.reach.tunnel.address or _home_address(request, site) or _asked_at(request)


def describe_server(request: Request, site: Site) -> dict[str, object]:
    if not from_this_computer(request):  # every page asks this first
        site.reach.visited = True
    address, can = _address(request, site), ["invite", "back-up"]
    return {"version": version("sixes"), "open": site.settings.open, "address": address, "can": can}


@router.get("/reach")
async def ways_in(request: Request, site: TheSite, key: Bearer, language: TheLanguage) -> Response:
    """The addresses for links as they are now. With the host key, also what the host can do about them."""
    reach, tunnel = site.reach, site.reach.tunnel
    ways: dict[str, object] = {
        "address": _address(request, site),
        "home": _home_address(request, site),
        "public": bool(site.settings.public_url),
        "tunnel": "open" if tunnel.address else "opening" if reach.shared else "closed",
        "reopened": tunnel.reopened,
        "visited": reach.visited,
    }
    if key:
        await the_host(site, key)
        networks = [network._asdict() for network in reach.networks]
        ways["host"] = {"lan": reach.lan_url, "networks": networks, "trouble": tunnel.trouble}
    return response(worded_reply(ways, language))


@router.put("/reach/address", status_code=204, dependencies=BY_THE_HOST)
async def choose_address(body: Choice, site: TheSite) -> None:
    await site.reach.choose(body.address)


@router.put("/reach/tunnel", status_code=204, dependencies=BY_THE_HOST)
async def share(site: TheSite) -> None:
    site.reach.tunnel.open()


@router.delete("/reach/tunnel", status_code=204, dependencies=BY_THE_HOST)
async def stop_sharing(site: TheSite) -> None:
    await site.reach.tunnel.close()
