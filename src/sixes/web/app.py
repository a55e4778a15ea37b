"""The web application, put together."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from sixes.errors import OUT_OF_MEMORY, Refused, Unauthorized, Unavailable
from sixes.text.messages import _
from sixes.web import astray
from sixes.web.access import Site
from sixes.web.language import document_lang, language_of
from sixes.web.protection.guards import Guards
from sixes.web.protection.proxies import Forwarded, Tunnelled
from sixes.web.routes import door, health, page, program, reach, shared
from sixes.web.schemas import Refusal, malformed, refuse, reply
from sixes.web.settings import STATIC
from sixes.web.socket import sign_in

# What the framework refuses by itself, by status.
_FRAMEWORKS = {400: _("There was an error parsing the body."), 404: _("Not Found."), 405: _("Method Not Allowed.")}


def _restore_file_types() -> None:
    """Any program can change them in Windows' registry, and browsers refuse a script, style or picture of another."""
    _common, built_in = mimetypes.MimeTypes().types_map
    for suffix, kind in (built_in | {".js": "text/javascript"}).items():
        mimetypes.add_type(kind, suffix)


def make_app(site: Site) -> FastAPI:
    _restore_file_types()
    refusals = {"model": Refusal, "description": "Refused, and nothing has changed"}
    # The documentation pages are off because they load their scripts from another host.
    app = FastAPI(
        title="Sixes",
        version=version("sixes"),
        docs_url=None,
        redoc_url=None,
        responses={"4XX": refusals, 503: refusals},
    )
    app.state.site = site
    document_lang(app)
    for routes in (sign_in, health, shared, door, reach, program, astray, page):
        app.include_router(routes.router)
    app.mount("/static", page.PageFiles(directory=STATIC))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, site.settings.public_url)
    if site.settings.proxies:
        app.add_middleware(Forwarded, site.settings.proxies)
    app.add_middleware(Tunnelled, site.reach.tunnel, bool(site.settings.proxies))

    @app.exception_handler(Refused)
    async def refused(request: Request, refusal: Refused) -> Response:
        if isinstance(refusal, Unauthorized):
            refusal = site.allowances.count_wrong_link(request, refusal)
        return refuse(refusal, language_of(request.scope))

    @app.exception_handler(MemoryError)
    async def out_of_memory(request: Request, _error: MemoryError) -> Response:
        return refuse(Unavailable(OUT_OF_MEMORY), language_of(request.scope))

    @app.exception_handler(RequestValidationError)
    async def not_valid(request: Request, error: RequestValidationError) -> Response:
        return refuse(malformed(list(error.errors())), language_of(request.scope))

    @app.exception_handler(HTTPException)
    async def no_such_route(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and astray.wants_a_page(request):
            return astray.no_such_page()
        code = "not_found" if error.status_code == 404 else "not_understood"
        status = 422 if error.status_code == 400 else error.status_code
        message = language_of(request.scope).say(_FRAMEWORKS.get(error.status_code, f"{error.detail}."))
        response = reply({"error": {"code": code, "message": message}}, status)
        response.headers.update(error.headers or {})
        return response

    return app
