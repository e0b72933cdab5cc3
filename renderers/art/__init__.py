"""The drawing tools that every game's pictures share.

A picture is a `Collage`: cached sprites on a still backdrop, put together in the game's `Palette`.
"""
