"""The Downfall of Pompeii's words and pictures."""

from renderers.pompeii.presenter import PompeiiPresenter

PRESENTER = PompeiiPresenter()

__all__ = ["PRESENTER"]
