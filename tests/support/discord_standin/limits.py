"""What Discord refuses, and the errors it does so with."""

import re

RESPONSE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
REQUESTS_A_SECOND = 50
INVALID_REQUESTS_IN_TEN_MINUTES = 10_000
IDENTIFIES_A_DAY = 1_000
COMMAND_CREATIONS_A_DAY = 200
FILE_BYTES = 10 * 1024 * 1024

ROW, BUTTON, SELECT, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18
LINK_STYLE = 5
SUBCOMMAND, GROUP = 1, 2


class Refusal(Exception):
    """An error answer. It is a violation unless `blameless`: the bot cannot know that a channel has gone."""

    def __init__(self, status, code, message, *, blameless=False, **more):
        super().__init__(f"{code} {message}")
        self.status, self.blameless = status, blameless
        self.body = {"code": code, "message": message, **more}


def require(condition, problem):
    if not condition:
        raise Refusal(400, 50035, f"Invalid Form Body: {problem}")


def _size(what, value, most, least=0):
    size = len(value or "")
    require(least <= size <= most, f"{what} must be between {least} and {most} in length, not {size}")
    return size


def _unique(what, values):
    require(len(values) == len(set(values)), f"each {what} must be unique: {values}")


def leaves(components):
    """The buttons, selects and inputs, out of their rows and labels."""
    for part in components:
        if part["type"] == ROW:
            yield from part["components"]
        elif part["type"] == LABEL:
            yield part["component"] | {"label": part["label"]}
        else:
            yield part


def check_message(content, embeds, components, files):
    _size("content", content, 2000)
    _size("embeds", embeds, 10)
    require(sum(map(_check_embed, embeds)) <= 6000, "embeds exceed 6000 characters in all")
    _size("components", components, 5)
    for row in components:
        require(row["type"] == ROW, "the stand-in takes only action rows in a message")
        kinds = [part["type"] for part in row["components"]]
        _size("a row", kinds, 5, 1)
        require(set(kinds) == {BUTTON} or len(kinds) == 1, "a select must be alone in its row")
        require(TEXT_INPUT not in kinds, "a text input belongs in a modal")
    _check_controls(components, longest_label=80)
    _size("files", files, 10)
    if any(len(file.data) > FILE_BYTES for file in files):
        raise Refusal(413, 40005, "Request entity too large")
    if not (content or embeds or components or files):
        raise Refusal(400, 50006, "Cannot send an empty message")


def _check_embed(embed):
    _size("embed fields", embed.get("fields"), 25)
    return (
        _size("embed title", embed.get("title"), 256)
        + _size("embed description", embed.get("description"), 4096)
        + _size("embed footer", embed.get("footer", {}).get("text"), 2048)
        + _size("embed author", embed.get("author", {}).get("name"), 256)
        + sum(
            _size("field name", field["name"], 256) + _size("field value", field["value"], 1024)
            for field in embed.get("fields", [])
        )
    )


def _check_controls(components, longest_label):
    parts = [part for part in leaves(components) if part["type"] != TEXT_DISPLAY]
    _unique("custom_id", [part["custom_id"] for part in parts if "custom_id" in part])
    for part in parts:
        _size("label", part.get("label"), longest_label)
        if part["type"] == BUTTON:
            require(part.get("label") or part.get("emoji"), "a button needs a label or an emoji")
        if part["type"] == BUTTON and part["style"] == LINK_STYLE:
            _size("url", part.get("url"), 512, 1)
            require(re.match(r"(https?|discord)://\S+$", part["url"]), "a link button needs a well formed URL")
        else:
            _size("custom_id", part.get("custom_id"), 100, 1)
        _size("placeholder", part.get("placeholder"), 100 if part["type"] == TEXT_INPUT else 150)
        if part["type"] == SELECT:
            _check_select(part)
        if part["type"] == TEXT_INPUT:
            require(part.get("label"), "a text input needs a label")
            require(1 <= part.get("max_length", 4000) <= 4000, "max_length must be between 1 and 4000")
            _size("a text input's value", part.get("value"), part.get("max_length", 4000))


def _check_select(select):
    options = select.get("options", [])
    _size("options", options, 25, 1)
    _unique("option value", [option["value"] for option in options])
    for option in options:
        _size("option label", option["label"], 100, 1)
        _size("option value", option["value"], 100, 1)
        _size("option description", option.get("description"), 100)
    least, most = select.get("min_values", 1), select.get("max_values", 1)
    require(0 <= least <= most <= len(options), f"cannot choose {least} to {most} of {len(options)} options")
    require(least or select.get("required") is False, "a select with min_values 0 must say that it is not required")
    require(sum(bool(option.get("default")) for option in options) <= most, "too many default options")


def check_modal(modal):
    _size("modal title", modal.get("title"), 45, 1)
    _size("custom_id", modal.get("custom_id"), 100, 1)
    _size("modal components", modal.get("components"), 5, 1)
    for part in modal["components"]:
        _size("label description", part.get("description"), 100)
        if part["type"] == ROW:
            kinds = [inner["type"] for inner in part["components"]]
            require(kinds == [TEXT_INPUT], "a modal's row holds one text input; a select needs a Label")
        if part["type"] == LABEL:
            require(not part["component"].get("label"), "an input inside a Label has no label of its own")
    _check_controls(modal["components"], longest_label=45)


def _in_every_locale(node, field):
    return [node.get(field), *(node.get(f"{field}_localizations") or {}).values()]


def check_choices(choices):
    _size("choices", choices, 25)
    for choice in choices:
        for name in _in_every_locale(choice, "name"):
            _size("choice name", name, 100, 1)
        _size("choice value", str(choice["value"]), 100)


def check_commands(commands):
    _size("commands", commands, 100)
    _unique("command name", [command["name"] for command in commands])
    for command in commands:
        require(_check_command(command) <= 8000, f"/{command['name']} exceeds 8000 characters in all")


def _check_command(node):
    name, options, choices = node["name"], node.get("options", []), node.get("choices", [])
    require(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"{name!r} is not a command name")
    for description in _in_every_locale(node, "description"):
        _size(f"the description of {name}", description, 100, 1)
    _size(f"the options of {name}", options, 25)
    _unique("option name", [option["name"] for option in options])
    required = [bool(option.get("required")) for option in options]
    require(required == sorted(required, reverse=True), f"the required options of {name} must come first")
    require(not (choices and node.get("autocomplete")), f"{name} cannot have both choices and autocomplete")
    check_choices(choices)
    words = [
        name,
        max(_in_every_locale(node, "description"), key=len),
        *(f"{choice['name']}{choice['value']}" for choice in choices),
    ]
    return sum(map(len, words)) + sum(map(_check_command, options))
