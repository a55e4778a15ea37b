"""The difference between two values of any shape, so that an update needs to know nothing of what a view holds."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import Any, TypeAlias

from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, astuple, fields

Path: TypeAlias = tuple[str | int, ...]


class Edit(Struct, frozen=True, array_like=True):
    """Put the value at that path. With `replacing`, it is a list of items to go in place of so many from there."""

    path: Path
    value: Any
    replacing: int | None = None


def edits(old: Any, new: Any, path: Path = ()) -> list[Edit]:
    """To be made in order."""
    return [] if old is new or old == new else _of_unequal(old, new, path)


def _of_unequal(old: Any, new: Any, path: Path) -> list[Edit]:
    if type(old) is type(new):
        if isinstance(new, Struct):
            return _of_structs(old, new, path)
        if isinstance(new, (list, tuple)) and old and new:
            return _of_lists(old, new, path)
        if isinstance(new, dict) and list(old) == list(new):
            return [edit for key in new for edit in edits(old[key], new[key], (*path, key))]
    return [Edit(path, new)]


@cache
def _fields(kind: type[Struct]) -> list[tuple[str, Any]]:
    """Each one's key, and the value at which it is left out."""
    omits = kind.__struct_config__.omit_defaults
    return [(field.encode_name, _default(field) if omits else NODEFAULT) for field in fields(kind)]


def _default(field: FieldInfo) -> Any:
    return field.default_factory() if field.default_factory in (list, dict, set) else field.default


def _of_structs(old: Struct, new: Struct, path: Path) -> list[Edit]:
    found: list[Edit] = []
    for (key, left_out), before, after in zip(_fields(type(new)), astuple(old), astuple(new), strict=True):
        if before is not after and before != after:
            if after == left_out:
                return [Edit(path, new)]
            found += [Edit((*path, key), after)] if before == left_out else _of_unequal(before, after, (*path, key))
    return found


def _of_lists(old: Sequence[Any], new: Sequence[Any], path: Path) -> list[Edit]:
    """Between the ends that are alike, items are paired by their `id`, or in order if they have none."""
    start, end, most = 0, 0, min(len(old), len(new))
    while start < most and (old[start] is new[start] or old[start] == new[start]):
        start += 1
    while start + end < most and (old[-1 - end] is new[-1 - end] or old[-1 - end] == new[-1 - end]):
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    old_ids, new_ids = _ids(old), _ids(new)
    if set(old_ids).isdisjoint(new_ids):
        return [Edit((*path, start), new, len(old))]
    steps: Sequence[tuple[str, int, int, int, int]] = [("equal", 0, len(old), 0, len(new))]
    if old_ids != new_ids:
        steps = SequenceMatcher(None, old_ids, new_ids, autojunk=False).get_opcodes()
    found: list[Edit] = []
    for step, old_start, old_stop, new_start, new_stop in steps:
        if step == "equal":
            for at in range(new_start, new_stop):
                found += edits(old[old_start - new_start + at], new[at], (*path, start + at))
        else:
            found.append(Edit((*path, start + new_start), new[new_start:new_stop], old_stop - old_start))
    return found


def _ids(items: Sequence[Any]) -> list[Any]:
    return [getattr(item, "id", at) for at, item in enumerate(items)]
