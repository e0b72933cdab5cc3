"""Iberia's words and pictures."""

from renderers.iberia.presenter import IberiaPresenter

PRESENTER = IberiaPresenter()

__all__ = ["PRESENTER"]
