"""`gamemaster run`, with a clock and an easel that a test can upset from outside.

Files in the working directory hold the seconds: `ahead` for the clock, `drawing` for a picture.
"""

import time
from pathlib import Path

from PIL import Image


def seconds(name):
    try:
        return float(Path(name).read_text())
    except FileNotFoundError:
        return 0


def slowly(*arguments, save=Image.Image.save, **options):
    time.sleep(seconds("drawing"))
    save(*arguments, **options)


if __name__ == "__main__":
    time.time = lambda now=time.time: now() + seconds("ahead")
    Image.Image.save = slowly

    from bot.cli import main

    main()
