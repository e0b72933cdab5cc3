"""Pandemic: Iberia, the normal game."""

from engines.iberia.game import Iberia

GAME = Iberia()

__all__ = ["GAME"]
