"""The work of `sixes roll`, kept apart from Typer, which takes longer to load than all the rest."""

import sixes
from sixes.cli.language import say
from sixes.dice.sources import SeededDice, SystemDice


def rolled(words: list[str], seed: str | None = None) -> str:
    words = " ".join(words).split()
    if words and words[0].lower() == "on":
        return _on_table(" ".join(words[1:]), seed)
    return say(sixes.roll(" ".join(words), seed=seed).told())


def _on_table(name: str, seed: str | None) -> str:
    from sixes.engine.line import find
    from sixes.engine.story import Pips
    from sixes.engine.verbs.table_rolls import look_up
    from sixes.formats.packs.built_in import built_in_packs
    from sixes.formats.packs.shelf import for_readers
    from sixes.text.messages import _
    from sixes.text.names import tidy

    tables = {table.name: table for pack in built_in_packs().values() for table in for_readers(pack).tables}
    table = find(tidy(name), tables, _("random table"))
    faces, result = look_up(table, SystemDice() if seed is None else SeededDice(seed))
    return say(_("{table}: {dice} {result}", table=table.name, dice=Pips(faces).text, result=result))
