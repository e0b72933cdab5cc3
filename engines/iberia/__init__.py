"""Pandemic: Iberia, the normal game."""
