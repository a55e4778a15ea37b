"""One interaction, and the answers that Discord lets the bot give to it."""

import secrets

from . import limits
from .limits import Refusal
from .messages import EPHEMERAL, Message

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMISSION = 2, 3, 4, 5
MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
RESPONSES = {
    COMMAND: {MESSAGE, DEFER, MODAL},
    COMPONENT: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE, MODAL},
    AUTOCOMPLETE: {CHOICES},
    SUBMISSION: {MESSAGE, DEFER, DEFER_UPDATE, UPDATE},
}


class Interaction:
    def __init__(self, kind, user, channel, data, source):
        self.kind, self.user, self.channel, self.data, self.source = kind, user, channel, data, source
        self.world = channel.world
        self.id, self.token, self.began = self.world.new_id(), secrets.token_hex(16), self.world.now()
        self.response = self.original_id = self.modal = self.choices = None
        self.answers = []

    @property
    def age(self):
        return self.world.now() - self.began

    def payload(self):
        return {
            "id": str(self.id),
            "application_id": str(self.world.application_id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "guild_id": str(self.world.guild_id),
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "member": self.user.payload(),
            "app_permissions": str(self.channel.bot_permissions),
            "attachment_size_limit": limits.FILE_BYTES,
            "context": 0,
            "locale": self.user.locale,
            "guild_locale": self.world.locale,
        } | ({"message": self.source.payload()} if self.source else {})

    def respond(self, body, files):
        kind, data = body["type"], body.get("data") or {}
        if self.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if self.age > limits.RESPONSE_SECONDS:
            raise Refusal(404, 10062, "Unknown interaction")
        possible = kind in RESPONSES[self.kind] and (self.source or kind not in (DEFER_UPDATE, UPDATE))
        limits.require(possible, f"a response of type {kind} cannot answer this interaction of type {self.kind}")
        message = None
        if kind == MESSAGE:
            message = self.write(self._blank(data), data, files)
        elif kind == DEFER:
            message = self.channel.keep(self._blank(data, loading=True))
        elif kind == UPDATE:
            message = self.write(self.channel.find(self.source.id), data, files)
        elif kind == CHOICES:
            limits.check_choices(data["choices"])
            self.choices = data["choices"]
        elif kind == MODAL:
            limits.check_modal(data)
            self.modal = data
        self.response = kind
        about, resource = {"id": str(self.id), "type": self.kind}, {"type": kind}
        if kind == DEFER_UPDATE:
            self.original_id = self.source.id
        if message:
            self.original_id = message.id
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = message.loading
            about["response_message_ephemeral"] = message.ephemeral
            if not message.loading:
                resource["message"] = message.payload()
        return {"interaction": about, "resource": resource}

    def follow_up(self, body, files):
        original = self.channel.stored.get(self.original_id)
        if not (original and original.loading):
            return self.write(self._blank(body), body, files)
        # The first follow-up takes the place of "thinking…", whatever its own flags ask for.
        self._notice_a_leak(original, body)
        return self.write(original, body, files)

    def edit(self, message, body, files):
        self._notice_a_leak(message, body)
        return self.write(message, body, files)

    def write(self, message, body, files):
        self.answers.append(self.channel.keep(message.written(body, files, ["users"])))
        return self.answers[-1]

    def _notice_a_leak(self, message, body):
        if _asks_for_privacy(body) and not message.ephemeral:
            self.world.violations.append(f"Meant to be ephemeral, but the first response was public: {body}")

    def _blank(self, body, loading=False):
        only_for = self.user if _asks_for_privacy(body) else None
        return Message(self.world.new_id(), self.channel, only_for, loading=loading)


def _asks_for_privacy(body):
    return (body.get("flags") or 0) & EPHEMERAL
