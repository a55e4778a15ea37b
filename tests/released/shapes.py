"""The stored shape of every event. After adding an event or a field: `python -m tests.released.shapes`."""

import json
from pathlib import Path

from msgspec import inspect

from sixes.table.commit import stored_events

FILE = Path(__file__).with_name("event-shapes.json")


def flattened(kind, path):
    """One entry for each field at any depth: its type, and whether a stored event must have it."""
    match kind:
        case inspect.StructType():
            path = f"{path}<{kind.tag}>" if kind.tag and path else path
            for field in kind.fields:
                yield f"{path}.{field.encode_name}", "required" if field.required else f"default {field.default!r}"
                yield from flattened(field.type, f"{path}.{field.encode_name}")
        case inspect.UnionType():
            for member in kind.types:
                yield from flattened(member, path)
        case inspect.CollectionType():
            yield from flattened(kind.item_type, f"{path}[]")
        case inspect.DictType():
            yield from flattened(kind.value_type, f"{path}{{}}")
        case inspect.LiteralType():
            yield from ((f"{path}={value}", "") for value in kind.values)
        case _:
            yield f"{path}:{type(kind).__name__}", ""


def shapes():
    return {
        kind.tag: sorted(" ".join(entry).strip() for entry in flattened(kind, ""))
        for kind in inspect.multi_type_info([kind for kind in stored_events() if kind.__module__.startswith("sixes.")])
    }


if __name__ == "__main__":
    rows = (f"{json.dumps(tag)}: {json.dumps(shape)}" for tag, shape in sorted(shapes().items()))
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")
