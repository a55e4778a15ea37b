"""The language in which a request or a socket is answered."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fastapi import FastAPI
from starlette.datastructures import QueryParams

from sixes.text.languages import codes, nearest_language
from sixes.text.messages import Language

CHOSEN = "sixes.language"  # in a socket's scope, once its first message has been read


def language_of(scope: Mapping[str, Any]) -> Language:
    """Only when asked, and never by a header that a program's library may add by itself."""
    return scope.get(CHOSEN) or nearest_language(QueryParams(scope.get("query_string", b"")).get("lang", ""))


def document_lang(app: FastAPI) -> None:
    """Every route takes it. As a dependency of each, it would cost each request something."""
    about = f"The language of the answer's words: {', '.join(codes())}. Any other gets the nearest, or English."
    lang = {"name": "lang", "in": "query", "required": False, "description": about, "schema": {"type": "string"}}
    describe = app.openapi

    @cache
    def openapi() -> dict[str, Any]:
        document = describe()
        for methods in document["paths"].values():
            for operation in methods.values():
                operation["parameters"] = [*operation.get("parameters", ()), lang]
        return document

    app.openapi = openapi  # type: ignore[method-assign]  # FastAPI's own way to extend it
