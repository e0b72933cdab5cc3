"""Computer players. They are handed a view and the events that its viewer saw, never a state."""
