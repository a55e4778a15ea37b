"""The language of whoever runs the command."""

from sixes.text.messages import ENGLISH

LANGUAGE = ENGLISH
