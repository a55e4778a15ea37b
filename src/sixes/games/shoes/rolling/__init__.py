"""A roll, from saying what you do to what comes of the dice."""
