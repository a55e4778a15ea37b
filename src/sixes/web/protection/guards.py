"""What every HTTP request and answer passes through."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sixes import limits
from sixes.api.call import BODY_TOO_LARGE
from sixes.errors import Refused
from sixes.web.language import language_of
from sixes.web.protection.proxies import from_our_page
from sixes.web.protection.uploads import chunks
from sixes.web.schemas import refuse

UPLOADS = "/api/files/"
# A blob is the page's own copy of a picture, which Chromium at times checks against connect-src too.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self' blob:"
)
# The Host header is the sender's to choose, so only a plain name or IPv4 address gets into the policy.
_PLAIN_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


def _policy(*hosts: str) -> str:
    """Before Safari 16, 'self' does not cover the page's own socket."""
    named = [host for host in dict.fromkeys(hosts) if _PLAIN_HOST.fullmatch(host)]
    return _POLICY + "".join(f" ws://{host} wss://{host}" for host in named)


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url
        self._public_host = urlsplit(public_url or "").netloc

    def _headers(self, scope: Scope) -> dict[str, str]:
        return {
            "Content-Security-Policy": _policy(Headers(scope=scope).get("host", "").lower(), self._public_host),
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-store" if scope["path"].startswith("/api/") else "no-cache",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in self._headers(scope).items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["path"].startswith(UPLOADS):  # these read their own, larger bodies, once they know who is asking
            await self._app(scope, receive, send_with_headers)
            return
        request = Request(scope, receive)
        try:
            body = b"".join([chunk async for chunk in chunks(request, limits.BODY, BODY_TOO_LARGE)])
        except Refused as refusal:
            await refuse(refusal, language_of(scope))(scope, receive, send_with_headers)
            return
        # `curl -d` calls its body a form. So may another site's page, unasked, and that one is taken at its word.
        if body and from_our_page(request, self._public_url):
            MutableHeaders(scope=scope)["Content-Type"] = "application/json"
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send_with_headers)
