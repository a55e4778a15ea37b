"""What a game is made of: events, moves, a world, offers, lines, and the verbs that every game has."""
