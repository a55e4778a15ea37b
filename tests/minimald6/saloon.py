"""Four characters to play with, and short ways to read a table."""

from sixes.errors import Refused
from tests.support.games import Game

# Stats are strong, nimble, lucky, intense. Ada is quick, Bo is fierce, Cy is middling, and the NPC Dex is feeble.
CAST = """
join Ada as Gambler with trick deck of cards, a fast horse [3 5 3 3]
join Bo as Outlaw with dynamite, a hidden stash [3 3 1 6]
join Cy as Bounty Hunter with keen eyes, a dark past [3 3 4 3]
npc Dex [1 2 2 1]
"""
TARGETING = "duel Ada, Bo, Cy; Ada: stare [5 5]; Bo: stare [5 5 5]; Cy: stare [5 5]"


class Saloon(Game):
    """Lines may be parted by semicolons."""

    def __init__(self, lines="", cast=CAST):
        super().__init__(f"{cast}\n{lines}", "d6ringer")

    def play(self, lines):
        return super().play(lines.replace(";", "\n"))

    def scene(self, *fields, who=None):
        values = tuple(self.view(who)["scene"][field] for field in fields)
        return values if len(values) > 1 else values[0]

    def health(self):
        return [sheet["health"] for sheet in self.view()["characters"]]

    def money(self):
        return list(self.scene("money").values())

    def awaited(self):
        return [awaited["who"] for awaited in self.view()["waiting"]]

    def needs(self, line):
        """How many dice a line rolls, as told by refusing far too many."""
        try:
            self.play(f"{line} [{'5 ' * 20}]")
        except Refused as refusal:
            return int(str(refusal).removeprefix("That line rolls ").split()[0])
        raise AssertionError("twenty dice were accepted")

    def told(self, words, who=None):
        return any(words in line for line in self.log(who))
