"""HTTP routes. Only those in `stable` are public."""
