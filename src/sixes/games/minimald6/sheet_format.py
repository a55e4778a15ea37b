"""Reading, writing and drawing a sheet."""

from sixes.engine.files.sheets import SheetFormat

SHEETS = SheetFormat()
