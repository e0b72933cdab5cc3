"""`gamemaster run`, with one deal for every game, and a clock and an drawing that a test can upset.

Files in the working directory hold seconds: how far `ahead` the clock is, the time at which it is
`frozen`, and how long `drawing` a picture takes.
"""

import secrets
import time
from pathlib import Path

from PIL import Image

SEED = 6
"""Its Pandemic deal infects none of the cities that the tests look for in messages."""


def seconds(name):
    try:
        return float(Path(name).read_text())
    except FileNotFoundError:
        return 0


def slowly(*arguments, save=Image.Image.save, **options):
    time.sleep(seconds("drawing"))
    save(*arguments, **options)


if __name__ == "__main__":
    time.time = lambda now=time.time: seconds("frozen") or now() + seconds("ahead")
    Image.Image.save = slowly
    secrets.randbits = lambda bits, real=secrets.randbits: SEED if bits == 128 else real(bits)

    from bot.cli import main
    from bot.tables import order

    order.lot = lambda table, player: 0  # People sit in the order in which they joined.
    main()
