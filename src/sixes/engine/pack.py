"""A setting: the data that a game's rules run on."""

from msgspec import Struct, field


class RandomTable(Struct, frozen=True, omit_defaults=True):
    name: str
    results: tuple[str, ...]
    d66: bool = False  # otherwise one die, with as many sides as there are results


class Pack(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="engine"):
    """Each engine extends this with its own lists. A table keeps a copy, so editing a pack never alters a game."""

    id: str
    name: str
    about: str = ""
    credits: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    tables: tuple[RandomTable, ...] = ()

    @property
    def engine(self) -> str:
        return str(self.__struct_config__.tag)
