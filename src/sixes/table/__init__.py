"""Seats, the log, undo and views, around any game. Like the games, it does no IO."""
