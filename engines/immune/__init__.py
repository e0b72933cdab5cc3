"""Immune, normal version."""

from engines.immune.game import Immune

GAME = Immune()

__all__ = ["GAME"]
