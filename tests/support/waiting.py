"""Waiting for a condition. The deadline only keeps a broken test from hanging."""

import asyncio
import time
from contextlib import suppress

PATIENCE = 60  # seconds
_PAUSE = 0.01


def _failure(complaint):
    return AssertionError(complaint() if callable(complaint) else complaint)


def wait_until(condition, complaint="It never happened.", patience=PATIENCE):
    """The first true value of `condition()`. `complaint` may be a function, to describe how things ended."""
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        if result := condition():
            return result
        time.sleep(_PAUSE)
    raise _failure(complaint)


async def eventually(condition, complaint="It never happened.", despite=()):
    """The same, for a condition that is awaited. Until it holds, it may raise the errors in `despite`."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*despite):
            if result := await condition():
                return result
        await asyncio.sleep(_PAUSE)
    raise _failure(complaint)
