"""Pandemic, 2013 edition."""

from engines.pandemic.game import Pandemic

GAME = Pandemic()

__all__ = ["GAME"]
