"""The rules. Nothing here reads a clock, a file or a global random source."""
