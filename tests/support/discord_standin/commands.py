"""Turns what a person types into a slash command, if Discord's app would let them send it."""

from .limits import GROUP, SUBCOMMAND
from .messages import File

STRING, INTEGER, BOOLEAN, USER, CHANNEL, NUMBER, ATTACHMENT = 3, 4, 5, 6, 7, 10, 11
PYTHON_TYPES = {STRING: str, INTEGER: int, BOOLEAN: bool, NUMBER: int | float, ATTACHMENT: File}


def command_data(world, line, values, focused=None):
    path = []
    known = [command for commands in world.commands.values() for command in commands]
    for word in line.removeprefix("/").split():
        named = {node["name"]: node for node in known}
        assert word in named, f"There is no /{line}: {word!r} is not among {list(named)}."
        path.append(named[word])
        known = named[word].get("options", [])
    declared = {option["name"]: option for option in known}
    assert not any(option["type"] in (SUBCOMMAND, GROUP) for option in known), f"/{line} needs one of {list(declared)}."
    assert values.keys() <= declared.keys(), f"/{line} takes {list(declared)}, not {list(values)}."
    if focused:
        assert declared[focused].get("autocomplete"), f"The option {focused} of /{line} has no autocomplete."
    else:
        missing = [option["name"] for option in known if option.get("required") and option["name"] not in values]
        assert not missing, f"/{line} needs {missing}."

    resolved = {}
    options = [
        {"name": name, "type": declared[name]["type"]}
        | (
            {"value": value, "focused": True}
            if name == focused
            else {"value": _value(world, declared[name], value, resolved)}
        )
        for name, value in values.items()
    ]
    for node in reversed(path[1:]):
        options = [{"name": node["name"], "type": node["type"], "options": options}]
    root = {key: path[0][key] for key in ("id", "name", "guild_id") if key in path[0]}
    return root | {"type": 1, "options": options, "resolved": resolved}


def _value(world, option, value, resolved):
    name, kind = option["name"], option["type"]
    if choices := option.get("choices"):
        matches = [choice["value"] for choice in choices if value in (choice["value"], choice["name"])]
        assert matches, f"{value!r} is not a choice for {name}: {choices}."
        return matches[0]
    assert isinstance(value, PYTHON_TYPES.get(kind, object)), f"{value!r} is the wrong kind of value for {name}."
    if kind == STRING:
        assert option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000), f"{name} does not fit."
    elif kind in (INTEGER, NUMBER):
        assert option.get("min_value", -(2**53)) <= value <= option.get("max_value", 2**53), f"{name} is out of range."
    elif kind == USER:
        resolved.setdefault("users", {})[str(value.id)] = value.payload()["user"]
        resolved.setdefault("members", {})[str(value.id)] = value.payload()
        return str(value.id)
    elif kind == CHANNEL:
        resolved.setdefault("channels", {})[str(value.id)] = value.payload() | {"permissions": "0"}
        return str(value.id)
    elif kind == ATTACHMENT:
        attachment = world.attachment(world.new_id(), value)
        resolved.setdefault("attachments", {})[attachment["id"]] = attachment
        return attachment["id"]
    return value
