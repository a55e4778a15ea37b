"""Parts of a view that are not yet built."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeAlias, TypeVar

from msgspec import Struct

from sixes.text.terms import same_terms

P = ParamSpec("P")
T = TypeVar("T", covariant=True)


class Draft(Struct, Generic[T], frozen=True):
    """Two drafts that are equal would build the same thing, so a view builds only those that differ from last time.

    A builder sees nothing but its inputs. Narrow ones save work, and the whole world is always right.
    """

    builder: Callable[..., T]
    inputs: tuple[Any, ...]

    def build(self) -> T:
        return self.builder(*self.inputs)

    def is_like(self, other: "Draft[Any]") -> bool:
        return self == other and same_terms(self.inputs, other.inputs)


def draft(builder: Callable[P, T], *inputs: P.args, **_: P.kwargs) -> Draft[T]:
    return Draft(builder, inputs)


Built: TypeAlias = tuple[Draft[T], T]


def rebuilt(part: Draft[T], last: Built[T] | None) -> Built[T]:
    return part, last[1] if last and last[0].is_like(part) else part.build()
