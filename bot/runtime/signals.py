"""Being told to stop."""

import asyncio
import signal
from contextlib import suppress


def stop_signal() -> asyncio.Event:
    """An event that Ctrl+C or SIGTERM sets. Call it inside the event loop."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows: Ctrl+C cancels the task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
