"""minimald6: the engine behind minimal d6ringer, and any other setting with a pack."""
