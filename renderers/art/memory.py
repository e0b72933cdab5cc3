"""Giving memory back after a large, short-lived image."""

import ctypes
import sys


def release_freed_memory() -> None:
    """glibc keeps freed memory that lies below any still in use, unless it is asked not to."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
