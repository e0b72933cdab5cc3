"""Pandemic's pictures: the world by night."""
