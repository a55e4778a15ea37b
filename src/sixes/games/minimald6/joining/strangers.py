"""Names for quick NPCs. Each starts differently, so that they can be told apart when cut short."""

from collections.abc import Collection

from sixes.engine.verbs.characters import numbered
from sixes.text.names import fold

_NAMES = (
    *("Abner Pike", "Belle Tarrow", "Cass Mulligan", "Dutch Harlan", "Etta Crane", "Floyd Yarrow", "Gus Pettibone"),
    *("Hattie Slade", "Ike Dunmore", "Josie Vance", "Kit Brannock", "Lupe Ortega", "Mose Tilden", "Nell Quarles"),
    *("Otis Greer", "Pearl Whitlock", "Quill Sarkis", "Rufus Teague", "Sadie Lark", "Tobias Finch", "Una Kettle"),
    *("Virgil Ames", "Willa Rook", "Yancy Cobb", "Zeke Marrow"),
)


def suggested(taken: Collection[str]) -> str:
    """It draws on no dice, so a seed gives the same faces with or without it."""
    used = set(map(fold, taken))
    free = (name for name in _NAMES if fold(name) not in used)
    return next(free, None) or numbered(_NAMES[len(taken) % len(_NAMES)], taken)
