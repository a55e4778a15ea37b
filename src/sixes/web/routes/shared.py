"""The routes of `sixes.api`, served by FastAPI and described in its OpenAPI document."""

import re
from typing import Any

import msgspec
from fastapi import APIRouter, Request, Response

from sixes.api.routes import ROUTES
from sixes.api.routing import Route
from sixes.web.calls import WebCall
from sixes.web.schemas import response

router = APIRouter()


def _schema(kind: type) -> Any:
    """Whole in itself, since FastAPI's list of components holds only pydantic's."""
    [top], named = msgspec.json.schema_components([kind], ref_template="{name}")

    def inlined(part: Any) -> Any:
        if isinstance(part, dict):
            return inlined(named[part["$ref"]]) if "$ref" in part else {key: inlined(part[key]) for key in part}
        return [*map(inlined, part)] if isinstance(part, list) else part

    return inlined(top)


def _json(kind: type) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": _schema(kind)}}}


def _description(route: Route) -> dict[str, Any]:
    query = _schema(route.query) if route.query else {"properties": {}}
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", route.path)
    ] + [
        {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": schema}
        for name, schema in query["properties"].items()
    ]
    parts: dict[str, Any] = {
        "parameters": parameters,
        "security": any(given.takes_token for given in route.given.values()) and [{"HTTPBearer": []}],
        "requestBody": route.body and {"required": True, **_json(route.body)},
        "responses": route.answer and {str(route.status): _json(route.answer)},
    }
    return {name: part for name, part in parts.items() if part}


def _add(route: Route) -> None:
    async def serve(request: Request) -> Response:
        call = WebCall(request, request.app.state.site)
        try:
            return response(await route.serve(call))
        finally:
            call.release()

    router.add_api_route(
        route.path,
        serve,
        methods=[route.method],
        name=route.handler.__name__,
        description=route.handler.__doc__,
        tags=[route.tag],
        status_code=route.status,
        openapi_extra=_description(route),
    )


for _route in ROUTES:
    _add(_route)
