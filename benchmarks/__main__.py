"""Measure the bot against its targets. docs/performance.md gives the method."""

import argparse
import asyncio
import os
import platform
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import disk, load, pictures, requests, reviews, selfplay, slow, stored, taps
from engines import GAME_IDS
from engines.core.game import LEVELS
from renderers import LANGUAGES

PARTS = {
    "pictures": pictures.measure,
    "selfplay": selfplay.measure,
    "requests": requests.measure,
    "reviews": reviews.measure,
    "stored": stored.measure,
    "disk": disk.measure,
    "load": load.measure,
    "neighbours": load.measure_neighbours,
    "processor": load.measure_processor,
    "slow": slow.measure,
    "taps": taps.measure,
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--tables", type=positive, default=10_000, help="for load and stored")
    parser.add_argument(
        "--rates", type=positive, nargs="+", default=[30], help="moves a second, for load"
    )
    parser.add_argument("--seconds", type=positive, default=60, help="at each rate")
    parser.add_argument(
        "--deals", type=positive, default=10, help="for taps, and each joining order of slow"
    )
    parser.add_argument("--games", nargs="+", choices=GAME_IDS, help="for taps and reviews")
    parser.add_argument("--level", choices=LEVELS, default="easy", help="whose moves, for taps")
    parser.add_argument("--lang", choices=LANGUAGES, default="en", help="the panel's, for taps")
    parser.add_argument("--postgres", metavar="URL", help="a server, for disk and load")
    parser.add_argument("--json", action="store_true", help="print only JSON; for slow alone")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if options.tables < load.FEWEST_TABLES:
        parser.error(f"--tables must be at least {load.FEWEST_TABLES}")
    if options.json:
        if options.parts != ["slow"]:
            parser.error("--json goes with slow alone")
        asyncio.run(slow.measure(options, Path()))
        return
    print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
    for name in options.parts or PARTS:
        print(f"\n## {name}\n", flush=True)
        started = time.monotonic()
        with TemporaryDirectory(prefix="gamemaster-benchmark-") as directory:
            asyncio.run(PARTS[name](options, Path(directory)))
        print(f"(took {time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
