"""Turning views, events and move words into sentences, whatever the game."""
