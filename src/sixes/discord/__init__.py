"""The Discord bot: one more door to the same tables, with no rules of its own."""
