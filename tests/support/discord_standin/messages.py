"""Messages, as the bot writes them and as people see them."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from . import limits

EPHEMERAL, LOADING = 64, 128


class File(NamedTuple):
    name: str
    data: bytes


class Control:
    """A button, a select, or a field of a modal."""

    def __init__(self, raw):
        self.raw = raw
        self.custom_id, self.url = raw.get("custom_id"), raw.get("url")
        self.label = raw.get("label") or (raw.get("emoji") or {}).get("name", "")
        self.placeholder = raw.get("placeholder", "")
        self.disabled = raw.get("disabled", False)
        self.options = [option["label"] for option in raw.get("options", [])]

    def __repr__(self):
        return repr(self.label or self.placeholder) + (f" {self.options}" if self.options else "")


@dataclass(frozen=True, repr=False)
class Message:
    """`pings` holds the names that it may mention, "@everyone" too.

    `notified` holds those whose phones rang: an edit, a deferred answer or an ephemeral message rings none.
    """

    id: int
    channel: object
    only_for: object = None
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    files: list = field(default_factory=list)
    pings: list = field(default_factory=list)
    notified: list = field(default_factory=list)
    nonce: str | None = None
    loading: bool = False

    def __repr__(self):
        return f"<{'ephemeral' if self.ephemeral else 'public'} {self.text!r} {self.buttons + self.selects}>"

    @property
    def ephemeral(self):
        return self.only_for is not None

    @property
    def text(self):
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
            parts += [entry[key] for entry in embed.get("fields", []) for key in ("name", "value")]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        return [Control(part) for part in limits.leaves(self.components) if part["type"] == limits.BUTTON]

    @property
    def selects(self):
        return [Control(part) for part in limits.leaves(self.components) if part["type"] != limits.BUTTON]

    def latest(self):
        """This message as it stands now, or None once it is deleted."""
        return self.channel.stored.get(self.id)

    def written(self, body, files, parsed_by_default):
        """A copy with the bot's changes, if Discord would take them."""
        content = (body.get("content", self.content) or "").strip()
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        kept = {str(entry["id"]) for entry in body.get("attachments") or []}
        files = [
            old for n, old in enumerate(self.files, self.id) if "attachments" not in body or str(n) in kept
        ] + files
        limits.check_message(content, embeds, components, files)
        allowed = body.get("allowed_mentions")
        pings = _pings(content, {"parse": parsed_by_default} if allowed is None else allowed, self.channel.world.users)
        pings = pings if "content" in body else self.pings
        return replace(
            self, content=content, embeds=embeds, components=components, files=files, pings=pings, loading=False
        )

    def payload(self):
        world = self.channel.world
        return {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel.id),
            "author": world.bot,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": [world.attachment(n, file) for n, file in enumerate(self.files, self.id)],
            "flags": EPHEMERAL * self.ephemeral | LOADING * self.loading,
            "nonce": self.nonce,
        }


def _pings(content, allowed, users):
    parse = allowed.get("parse") or []
    found = re.findall(r"@everyone|@here", content) if "everyone" in parse else []
    for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
        listed = [str(number) for number in allowed.get(kind) or []]
        limits.require(not (listed and kind in parse), f"allowed_mentions both parses and lists {kind}")
        limits.require(len(listed) <= 100, f"allowed_mentions lists over 100 {kind}")
        for match in re.finditer(pattern, content):
            if kind in parse or match[1] in listed:
                found.append(users[int(match[1])].name if int(match[1]) in users else match[0])
    return list(dict.fromkeys(found))
