"""Immune's words and pictures."""

from renderers.immune.presenter import ImmunePresenter

PRESENTER = ImmunePresenter()

__all__ = ["PRESENTER"]
