"""Questions about odds, and their answers as a door draws them."""
