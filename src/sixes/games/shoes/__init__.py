"""Roll for Shoes."""
