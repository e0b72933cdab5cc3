"""Shuffling that is the same on every Python, and gives away nothing of its seed."""

import struct
from collections.abc import Sequence
from hashlib import shake_256
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**128 - 1


def shuffled(items: Sequence[T], seed: int, counter: int) -> tuple[T, ...]:
    """Sort the items by 64-bit keys drawn from SHAKE-256 of the seed and the counter."""
    stream = shake_256(seed.to_bytes(16) + counter.to_bytes(8)).digest(8 * len(items))
    keys = struct.unpack(f">{len(items)}Q", stream)
    return tuple(map(items.__getitem__, sorted(range(len(items)), key=keys.__getitem__)))
