"""The language of whoever runs the command: English, unless `--lang` asks for another."""

from contextvars import ContextVar

from sixes.text.messages import ENGLISH, Language, Message

_chosen = ContextVar("language", default=ENGLISH)


def speak(language: Language) -> None:
    _chosen.set(language)


def spoken() -> Language:
    return _chosen.get()


def say(message: Message | str) -> str:
    return spoken().say(message)
