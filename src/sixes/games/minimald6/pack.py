"""Reading and writing a pack."""

from sixes.engine.files.packs import PackFormat

PACKS = PackFormat()
