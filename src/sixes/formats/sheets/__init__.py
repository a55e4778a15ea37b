"""Character sheets in and out: as people type them, as other tools save them, and as Sixes writes them."""

from sixes.formats.sheets.reading import Found, read_sheets
from sixes.formats.sheets.writing import STYLES, write_sheet

__all__ = ["STYLES", "Found", "read_sheets", "write_sheet"]
