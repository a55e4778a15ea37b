"""The HTTP and WebSocket door, and the page."""
