"""What a game needs to read, write and draw its character sheets."""

from sixes.engine.files.sheets.format import SheetFormat

__all__ = ["SheetFormat"]
