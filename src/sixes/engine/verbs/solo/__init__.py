"""What stands in for a GM, in any game: the oracle, prompts and a journal. None of it is a change to the game."""
