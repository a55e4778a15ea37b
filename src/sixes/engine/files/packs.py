"""How a game reads and writes its packs."""


class PackFormat:
    pass
