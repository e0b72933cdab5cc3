"""Pandemic's words and pictures."""

from renderers.pandemic.presenter import PandemicPresenter

PRESENTER = PandemicPresenter()

__all__ = ["PRESENTER"]
