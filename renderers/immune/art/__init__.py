"""Our own drawings for the cards. Each is a square sprite of any size."""
