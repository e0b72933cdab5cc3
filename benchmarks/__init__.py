"""Measurements, which are not tests. Run them from the project's root."""
