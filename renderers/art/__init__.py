"""The drawing tools that every game's pictures share.

A picture is a still background, drawn once and cached, with cached sprites stamped on a copy.
"""
