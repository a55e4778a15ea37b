"""Declaring a route once, for every door.

A handler's parameters say what it needs. One that is marked `Given` is worked out from the call, and comes first, so
that a stranger is turned away before anything else is looked at. `body` is the request's JSON, one that the path has in
braces is that part of the path, and any other comes from the query.
"""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar, get_origin

from msgspec import NODEFAULT, Struct, defstruct, field
from msgspec.structs import asdict

from sixes.api.call import Call
from sixes.api.reading import checked, json_object
from sixes.api.replies import Reply

Handler: TypeAlias = Callable[..., Awaitable[Reply | None]]
H = TypeVar("H", bound=Handler)


class Given(NamedTuple):
    resolve: Callable[[Call], Awaitable[object]]
    takes_token: bool = True


class Route:
    def __init__(self, method: str, path: str, handler: Handler, tag: str, status: int, answer: type | None) -> None:
        """`tag`, `status` and `answer` describe it in a server's OpenAPI document."""
        self.method, self.path, self.handler = method, path, handler
        self.tag, self.status, self.answer = tag, status, answer
        self.given: dict[str, Given] = {}
        self.body: type[Struct] | None = None
        self._in_path: list[str] = []
        self._repeats: dict[str, bool] = {}  # by name in the query
        asked = []
        for name, parameter in inspect.signature(handler).parameters.items():
            kind, marks = parameter.annotation, getattr(parameter.annotation, "__metadata__", ())
            if given := next((mark for mark in marks if isinstance(mark, Given)), None):
                self.given[name] = given
            elif name == "body":
                self.body = kind
            elif f"{{{name}}}" in path:
                self._in_path.append(name)
            else:
                default = NODEFAULT if parameter.default is parameter.empty else parameter.default
                self._repeats[spelled := name.removesuffix("_")] = get_origin(kind) is Sequence
                asked.append((name, kind, field(default=default, name=spelled)))
        self.query = defstruct("Query", asked, kw_only=True) if asked else None

    async def serve(self, call: Call) -> Reply:
        values: dict[str, Any] = {name: await given.resolve(call) for name, given in self.given.items()}
        values |= {name: call.named[name] for name in self._in_path}
        if self.query:
            found = {name: each for name in self._repeats if (each := call.query(name))}
            query = {name: each if self._repeats[name] else each[-1] for name, each in found.items()}
            values |= asdict(checked(query, self.query, from_text=True))
        if self.body:
            values["body"] = checked(json_object(await call.body()), self.body)
        return await self.handler(**values) or Reply(b"", status=204)


class Router:
    def __init__(self, prefix: str, tag: str = "internal") -> None:
        self.routes: list[Route] = []
        self._prefix, self._tag = prefix, tag

    def add(self, method: str, path: str, status: int = 200, answer: type | None = None) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.routes.append(Route(method, self._prefix + path, handler, self._tag, status, answer))
            return handler

        return declare

    def get(self, path: str) -> Callable[[H], H]:
        return self.add("GET", path)

    def post(self, path: str, status: int = 200, answer: type | None = None) -> Callable[[H], H]:
        return self.add("POST", path, status, answer)

    def put(self, path: str, status: int = 200) -> Callable[[H], H]:
        return self.add("PUT", path, status)

    def delete(self, path: str, status: int = 200) -> Callable[[H], H]:
        return self.add("DELETE", path, status)
