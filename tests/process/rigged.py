"""`gamemaster run` with one deal, no lag in mid-turn, and a clock and drawing that tests can upset.

Files in the working directory hold seconds: how far `ahead` the clock is, the time at which it is
`frozen`, and how long `drawing` a picture takes.
"""

import secrets
import time
from pathlib import Path

SEED = 6
"""Its Pandemic deal infects none of the cities that the tests look for in messages."""
PATIENCE = 7
"""Seconds for a request or a picture: longer than any slow picture that a test asks for."""


def seconds(name):
    try:
        return float(Path(name).read_text())
    except FileNotFoundError:
        return 0


def slowly(presenters, drawing):
    from bot.pools.render import render

    time.sleep(seconds("drawing"))
    return render(presenters, drawing)


if __name__ == "__main__":
    time.time = lambda now=time.time: seconds("frozen") or now() + seconds("ahead")
    secrets.randbits = lambda bits, real=secrets.randbits: SEED if bits == 128 else real(bits)

    from bot import client
    from bot.cli import main
    from bot.discord_io import errands
    from bot.pools import drawing
    from bot.tables import order, outcome
    from cogs.core import reply

    client.render = slowly
    outcome.MID_TURN_LAG = 0
    reply.PATIENCE = 30  # So that a tap in a lobby is acknowledged once it has been dealt with.
    errands.PATIENCE = drawing.PATIENCE = PATIENCE
    order.lot = lambda table, player: 0  # People sit in the order in which they joined.
    main()
