"""Figures, as Markdown."""

from collections.abc import Iterable, Sequence
from math import ceil


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def percentile(values: Iterable[float], rank: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * rank / 100) - 1]


def ms(seconds: float, digits: int = 0) -> str:
    return f"{seconds * 1000:,.{digits}f} ms"
