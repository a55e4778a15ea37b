"""People, who do in Discord only what its app would let them."""

from typing import NamedTuple

from . import limits
from .channels import EVERYONE, Channel
from .commands import command_data
from .interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMISSION, Interaction
from .messages import Control, Message
from .world import account, member

ALL_PERMISSIONS = (1 << 53) - 1


class Choice(NamedTuple):
    name: str
    value: object


class Modal:
    def __init__(self, interaction):
        self.interaction = interaction
        self.title = interaction.modal["title"]
        self.fields = [Control(part) for part in limits.leaves(interaction.modal["components"]) if "custom_id" in part]

    def __repr__(self):
        return f"<modal {self.title!r} {self.fields}>"


class Reply:
    """The bot's first answer. It has all that a `Message` has, empty if the answer is a `.modal`."""

    def __init__(self, interaction):
        self.interaction = interaction
        self.modal = Modal(interaction) if interaction.modal else None
        self.message = (interaction.answers or [Message(0, interaction.channel, interaction.user)])[0]

    def __getattr__(self, name):
        return getattr(self.message, name)

    def __repr__(self):
        return repr(self.modal or self.message)

    def wait_for(self, text):
        """The answer, follow-up or edit that holds `text`, once there is one."""
        answers = self.interaction.answers
        return self.interaction.world.wait_until(
            lambda: next((message for message in answers if text in message.text), None),
            lambda: f"{text!r} is not in {answers}.",
        )


class User:
    """Labels are matched whole, or else by a part that only one of them has."""

    def __init__(self, world, name, admin, locale):
        self.world, self.name, self.admin, self.locale = world, name, admin, locale
        self.id = world.new_id()
        self.mention = f"<@{self.id}>"
        self.inbox = Channel(world, f"{name}'s direct messages")
        world.channels[self.inbox.id] = self.inbox

    def payload(self):
        return member(account(self.id, self.name)) | {"permissions": str(ALL_PERMISSIONS if self.admin else EVERYONE)}

    def write(self, channel, text):
        """An ordinary message. It is not kept, since the bot cannot read it."""
        with self.world.changed:
            channel.reopen()
            if f"@{self.world.bot['username']}" in text:
                channel.add_bot()

    def slash(self, channel, command, /, **options):
        """An option's value may also be a `User`, a `Channel` or a `File`."""
        self.world.wait_until_ready()
        return self._reply(COMMAND, channel, command_data(self.world, command, options))

    def complete(self, channel, command, option, typed="", /, **others):
        """The suggestions, each with a `.name` and a `.value`."""
        self.world.wait_until_ready()
        data = command_data(self.world, command, others | {option: typed}, focused=option)
        return [Choice(each["name"], each["value"]) for each in self._send(AUTOCOMPLETE, channel, data).choices]

    def press(self, message, label):
        button = _pick(message.buttons, [button.label for button in message.buttons], label)
        assert not button.url, f"{button} is a link."
        return self._use(message, button, {})

    def choose(self, message, placeholder_or_index, *labels):
        select = _pick(message.selects, [select.placeholder for select in message.selects], placeholder_or_index)
        return self._use(message, select, {"values": _chosen(select, labels)})

    def submit(self, modal, values=None, /, **more):
        """Fills fields by label or index; the rest keep their defaults. A select takes a label, or a list of them."""
        modal = modal.modal if isinstance(modal, Reply) else modal
        assert modal, "The bot opened no modal."
        opened = modal.interaction
        assert opened.user is self, f"{self.name} cannot see {opened.user.name}'s modal."
        labels = [field.label for field in modal.fields]
        typed = {_pick(modal.fields, labels, key).custom_id: value for key, value in ((values or {}) | more).items()}
        filled = {field.custom_id: _filled(field, typed.get(field.custom_id)) for field in modal.fields}
        components = []
        for part in opened.modal["components"]:
            if part["type"] == limits.ROW:
                components.append({"type": limits.ROW, "components": [filled[part["components"][0]["custom_id"]]]})
            elif part["type"] == limits.LABEL:
                components.append({"type": limits.LABEL, "component": filled[part["component"]["custom_id"]]})
        data = {"custom_id": opened.modal["custom_id"], "components": components}
        return self._reply(SUBMISSION, opened.channel, data, opened.source)

    def _use(self, message, control, data):
        assert message.only_for in (None, self), f"{self.name} cannot see {message}."
        assert not control.disabled, f"{control} is disabled."
        data |= {"custom_id": control.custom_id, "component_type": control.raw["type"]}
        return self._reply(COMPONENT, message.channel, data, message)

    def _reply(self, kind, channel, data, source=None):
        sent = self._send(kind, channel, data, source)
        with self.world.changed:
            self.world.wait_until(lambda: sent.answers or sent.modal, f"The bot deferred {data}, and said no more.")
            return Reply(sent)

    def _send(self, kind, channel, data, source=None):
        world = self.world
        assert not channel.gone, f"#{channel.name} is deleted."
        with world.changed:
            world.wait_until_ready()
            assert not channel.archived, "Neither buttons nor commands are sure to work in an archived thread."
            sent = Interaction(kind, self, channel, data, source)
            world.interactions[sent.token] = sent
            world.gateway.dispatch("INTERACTION_CREATE", sent.payload())
            if not world.changed.wait_for(lambda: sent.response, limits.RESPONSE_SECONDS + 0.5):
                world.violations.append(f"No response within {limits.RESPONSE_SECONDS} s to {data}")
                raise AssertionError(f"The application did not respond.\nViolations: {world.violations}")
        return sent


def _pick(things, labels, wanted):
    if isinstance(wanted, int):
        return things[wanted]
    if wanted in labels:
        return things[labels.index(wanted)]
    near = [thing for thing, label in zip(things, labels, strict=True) if wanted.casefold() in label.casefold()]
    assert len(near) == 1, f"{wanted!r} matches {len(near)} of {labels}."
    return near[0]


def _chosen(select, labels):
    raw = select.raw
    assert raw.get("min_values", 1) <= len(labels) <= raw.get("max_values", 1), f"{select} cannot take {labels}."
    return [_pick(raw["options"], select.options, label)["value"] for label in labels]


def _filled(field, value):
    raw = field.raw
    answer = {"type": raw["type"], "custom_id": field.custom_id}
    if raw["type"] == limits.TEXT_INPUT:
        text = raw.get("value") or "" if value is None else str(value)
        assert not text or raw.get("min_length", 0) <= len(text) <= raw.get("max_length", 4000), (
            f"{field} does not fit."
        )
        answer["value"] = text
    elif value is None:
        answer["values"] = [option["value"] for option in raw.get("options", []) if option.get("default")]
    else:
        answer["values"] = _chosen(field, value if isinstance(value, list | tuple) else [value])
    assert answer.get("value") or answer.get("values") or not raw.get("required", True), f"{field} is required."
    return answer
