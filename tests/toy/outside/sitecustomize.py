"""Python runs this as it starts, when this folder is on PYTHONPATH."""

from lanterns import Lanterns

from sixes.games.registry import register

register(Lanterns())
