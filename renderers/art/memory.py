"""Giving memory back after large, short-lived images and files."""

import ctypes
import sys

RELEASE_EVERY = 20.0
"""Seconds, for a process that keeps handling pictures. They leave holes all over its heap."""


def release_freed_memory() -> None:
    """glibc keeps freed memory that lies below any still in use, unless it is asked not to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
