"""The only write path: lock, catch up, check the key, decide, store, publish."""
