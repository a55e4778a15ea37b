"""What is said on a table's socket. It keeps no queue of news, only its place in the table."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from sixes.api.bodies import Command
from sixes.api.reading import checked
from sixes.api.replies import accepted, problem
from sixes.errors import NotFound, NotUnderstood, Refused, Unauthorized
from sixes.host.live import LiveTable
from sixes.host.seating import HashedToken
from sixes.table.edits import Edit
from sixes.table.view import LATEST, Update, Viewer, encoder
from sixes.text.languages import nearest_language
from sixes.text.messages import ENGLISH, Language, _
from sixes.text.terms import in_json

Json = dict[str, Any]
BAD_TOKEN, NO_TABLE, TRY_LATER = 4401, 4404, 1013
_decode = msgspec.json.Decoder(Json).decode


def _read(message: str | bytes) -> Json:
    try:
        return _decode(message)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NotUnderstood(_("A message must be a JSON object.")) from None


def signing_in(first_message: str | bytes, usual: Language = ENGLISH) -> tuple[str, Language]:
    """Its token, and the language that it asks for."""
    said = _read(first_message)
    return str(said.get("token")), nearest_language(str(said["lang"])) if "lang" in said else usual


def close_code(refusal: Refused) -> int:
    if isinstance(refusal, NotUnderstood | Unauthorized):
        return BAD_TOKEN
    return NO_TABLE if isinstance(refusal, NotFound) else TRY_LATER


class Conversation:
    def __init__(
        self, live: LiveTable, token: str, language: Language, refused: Callable[[Refused], None] | None = None
    ) -> None:
        """Raises `Unauthorized` unless the token opens a seat. `refused` hears of each command that is."""
        self.live = live
        self.seat = live.seat_for(token)
        self._token = HashedToken.of(token)
        self._language = language
        self._refused = refused
        self._encode = encoder(language)
        self._viewer = Viewer(language)
        self._connected: list[str] | None = None  # as last sent; None when a whole view is due

    async def answer(self, text: str | bytes) -> bytes:
        """To be sent after the news that the command caused."""
        message: Json = {}
        try:
            message = _read(text)
            if "ping" in message:
                return self._encode({"type": "pong"})
            command = checked(message, Command)
            answer = accepted(command.key, await command.send(self.live, self._token), self._language)
        except Refused as refusal:
            if self._refused:
                self._refused(refusal)
            key = message.get("key")
            answer = {"key": key if isinstance(key, str) else None, **problem(refusal, self._language)}
        return self._encode({"type": "answer", **answer})

    def ending(self) -> int | None:
        """The code to close with, if it is over."""
        if self.live.closed:
            return close_code(self.live.closed)
        return None if self.live.holder(self._token) else BAD_TOKEN

    def skip_if_far_behind(self) -> None:
        if self.live.holder(self._token) and len(self.live.known(self.seat).log) - self._viewer.read > 5 * LATEST:
            self._connected = None

    def news(self) -> bytes | None:
        """A whole view, if one is due, or else the update with whoever has come or gone."""
        known, before, self._connected = self.live.known(self.seat), self._connected, self.live.connected
        if before is None:
            view = msgspec.to_builtins(self._viewer.view(known), enc_hook=partial(in_json, self._language))
            return self._encode({"type": "view", **view, "connected": self._connected})
        update = self._viewer.update(known)
        if before != self._connected:
            update = update or Update([])
            update = replace(update, edits=[*update.edits, Edit(("connected",), self._connected)])
        return self._encode(update) if update else None
