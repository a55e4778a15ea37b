"""A table's live updates, over a WebSocket."""
