"""Questions about odds that a game can answer."""


class Question:
    pass
