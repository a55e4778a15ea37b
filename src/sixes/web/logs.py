"""The server's log. It holds no tokens, and nothing in it can steer a terminal or pass for another entry."""

import logging

from sixes.errors import Refused, TooFast, Unavailable
from sixes.web.protection.throttles import Throttles

log = logging.getLogger("sixes")
_repeats = Throttles(1 / 60, 1)
_all_trouble = Throttles(1, 30)


def _escaped(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class _Plain(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        return _escaped(super().formatMessage(record).rstrip())

    def format(self, record: logging.LogRecord) -> str:
        return "\n    ".join(map(_escaped, super().format(record).split("\n")))  # a traceback's lines are indented


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Plain("%(asctime)s %(levelname)s %(message)s"))
    log.setLevel(level.upper())
    # Libraries never go below warnings: they would log each socket's messages, and so its token.
    logging.basicConfig(handlers=[handler], level=max(log.level, logging.WARNING))


def log_trouble(message: str, level: int = logging.WARNING) -> None:
    """The same words at most once a minute, so that a flood cannot fill the disk."""
    if _repeats.allow(message) and _all_trouble.allow(str(level)):
        log.log(level, "%s", message)


def log_refusal(refusal: Refused) -> None:
    if isinstance(refusal, Unavailable):
        log_trouble(f"Database fault: {refusal}", logging.ERROR)
    elif isinstance(refusal, TooFast):
        log_trouble(f"Throttled: {refusal}")
