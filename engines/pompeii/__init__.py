"""The Downfall of Pompeii, 2013 edition."""

from engines.pompeii.game import Pompeii

GAME = Pompeii()

__all__ = ["GAME"]
