"""How a game reads, writes and draws its character sheets."""


class SheetFormat:
    pass
