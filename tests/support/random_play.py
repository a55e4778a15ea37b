"""Seeded random play of any game, knowing only what a door knows: each seat's offers and their forms."""

from random import Random

from sixes.engine.world import GM
from sixes.table.deciding import decide_offer
from sixes.table.offers import every_offer
from tests.support.games import Game

# Most taps move the game on, so that play gets somewhere.
WEIGHTS = {
    "now": 12,
    "chance": 6,
    "play": 8,
    "scene": 1,
    "sheet": 1,
    "tools": 1,
    "notes": 0.3,
    "prep": 0.5,
    "rules": 0.5,
    "seat": 0.1,
    "undo": 0.7,
}
# Text that must be in some notation, by the name of its field. Any other text is a new name.
TEXTS = {"dice": ("2d6", "d20+1", "4d6kh3"), "amount": ("1d6", "3d6", "7"), "skills": ("Bite 2, Slow -2", "Roar 3")}
WORDS = ("Ash", "Dances with", "Talk to", "Catch-22", "O'Hara", "<b>", "Ёж", "🦊", "Run from")


class RandomPlay(Game):
    """`texts` adds to TEXTS. A number field takes its default, or else a small number within its bounds.

    Any table option that `options` leaves out starts at random, from all that the game declares.
    """

    def __init__(self, pack, seed, options=None, *, players=3, texts=None, weights=None, adventure=None):
        super().__init__("", pack, seed, adventure)
        self.random = Random(seed)
        for rule in self.known().world.rules:
            self.play(f"rule {rule.name} {(options or {}).get(rule.name) or self.random.choice(rule.values[:6])}")
        self.texts = TEXTS | (texts or {})
        self.weights = WEIGHTS | (weights or {})
        self.verbs = []
        self._names = 0
        for number in range(players):
            self.sit(f"Player {number + 1}")

    def step(self):
        """Take one offer, which must be accepted. Returns the seat that took it, the offer and the answers."""
        groups = {}
        for seat in self.table.room.seats:
            for offer in every_offer(self.table.known(seat)):
                groups.setdefault(offer.group, []).append((seat, offer))
        self._check_not_stuck(groups)
        [group] = self.random.choices(list(groups), [self.weights[name] for name in groups])
        odds = [0.25 if offer.under or offer.confirm else 1 for _, offer in groups[group]]
        [(seat, offer)] = self.random.choices(groups[group], odds)
        answers = self.fill(seat, offer)
        try:
            self.apply(decide_offer(self.table, seat, offer.id, answers, self.dice))
        except Exception as error:
            error.add_note(f"{seat} took {offer.id} with {answers}, after {self.log(seat)[-5:]}")
            raise
        self.verbs.append(offer.verb)
        return seat, offer, answers

    def run(self, steps):
        for _ in range(steps):
            self.step()
        return self

    def fill(self, seat, offer):
        world, answers, asked = self.table.known(seat).world, {}, set()
        while field := next((f for f in offer.form_for(world, answers).fields if f.name not in asked), None):
            asked.add(field.name)
            if field.required or self.random.random() < 0.5:
                answers[field.name] = self._answer(field)
        if offer.verb == "outline":
            answers["text"] = f"# {answers['text']}\n> Ёж\n🦊"
        return answers

    def _answer(self, field):
        values = [choice.value for choice in field.choices]
        if field.kind == "one":
            return self.random.choice(values)
        if field.kind == "many":
            least = field.least if field.least is not None else int(field.required)
            most = len(values) if field.most is None else min(field.most, len(values))
            return self.random.sample(values, self.random.randint(least, most))
        if field.name in self.texts:
            return self.random.choice(self.texts[field.name])
        if field.kind == "number":
            return field.default or str(self.random.randint(max(1, field.least or 1), min(3, field.most or 3)))
        self._names += 1
        return f"{self.random.choice(WORDS)} n{self._names}"

    def _check_not_stuck(self, groups):
        able = {seat for group in ("now", "play") for seat, _ in groups.get(group, ())}
        for awaited in self.table.known(GM).waiting():
            assert awaited.seat in able, f"{awaited.who} is awaited {awaited.text}, and is offered nothing"
