"""The rules. Nothing here reads a clock or a global random source."""
