"""`sixes roll`."""

from typing import Annotated

import typer

from sixes.cli.commands.flags import Lang
from sixes.cli.quick_roll import rolled


def roll(
    dice: Annotated[list[str], typer.Argument(help="Dice such as 3d6+1, 4d6kh3 or 4dF; or “on” and a random table.")],
    seed: Annotated[str | None, typer.Option(help="Get the same roll every time.")] = None,
    _lang: Lang = "en",
) -> None:
    """Roll dice, or roll on a random table.

    Example: sixes roll 3d6+1, or sixes roll on Body Parts

    Put single quotes round dice that your shell would read, such as '(2d6!+1)*2' or '5d10>8'.
    """
    print(rolled(dice, seed))
