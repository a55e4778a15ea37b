"""Following a table by its updates, as a page does."""

import msgspec

from sixes.table.view import LATEST, Viewer


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def updated(view, update):
    changed = update.get("changed", {})
    if "characters" in changed:
        known = {sheet["id"]: sheet for sheet in view["characters"]}
        changed["characters"] = [
            known[item] if isinstance(item, str) else known.get(item["id"], {}) | item for item in changed["characters"]
        ]
    if "offers" in changed:
        runs = (view["offers"][slice(*item)] if isinstance(item, list) else [item] for item in changed["offers"])
        changed["offers"] = [offer for run in runs for offer in run]
    undone = update.get("undone", ())
    log = [line | {"undone": True} if line.get("change") in undone else line for line in view["log"] + update["log"]]
    return view | changed | {"log": log[-LATEST:]}


class Follower:
    def __init__(self, game, seat):
        self.seat = seat
        self.viewer = Viewer(game.table, seat)
        self.view = as_json(self.viewer.view())

    def catch_up(self):
        """The update, as it would be sent."""
        if update := self.viewer.update():
            self.view = updated(self.view, as_json(update))
        return as_json(update)


def check_updates(game, steps):
    """Each seat is followed twice: after every move, and by a phone that mostly dozes."""
    prompt, dozing = ([Follower(game, seat) for seat in game.seats()] for _ in range(2))
    for _ in range(steps):
        game.step()
        fresh = game.views()
        awake = prompt + [follower for follower in dozing if game.random.random() < 0.2]
        for follower in game.random.sample(awake, len(awake)):
            follower.catch_up()
            assert follower.view == fresh[follower.seat]
