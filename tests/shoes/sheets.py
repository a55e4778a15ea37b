"""A sheet in a view, boiled down for comparing."""


def skills(game, name):
    """Each skill but Do Anything, with its level and parent."""
    return {s["name"]: (s["level"], s["parent"]) for s in game.sheet(name)["skills"] if s["name"] != "Do Anything"}


def statuses(game, name):
    return {status["name"]: status["modifier"] for status in game.sheet(name)["statuses"]}


def xp(game, *names):
    return [game.sheet(name)["xp"] for name in names]
