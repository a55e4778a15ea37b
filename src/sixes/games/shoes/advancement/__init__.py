"""New skills and weaknesses: earned, bought, fitted into slots, or turned down."""
