"""One worker process, spoken to over a socket from the event loop.

`ProcessPoolExecutor` would do, but it passes each result through two threads, and on a busy bot
those queue for the interpreter's lock while the worker stands idle.
"""

import asyncio
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from struct import Struct
from typing import TypeVar, cast

from renderers.art.memory import RELEASE_EVERY, release_freed_memory

T = TypeVar("T")

IDLE = 19
"""The niceness of work that gets only the processor time that nothing else wants."""

_LENGTH = Struct(">I")
_BUFFERED = 1_000_000
"""Bytes: more than a picture, so that one is read without a pause."""


class Process:
    def __init__(self, niceness: int) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            # Spawned, because forking a process that has threads can deadlock.
            context = multiprocessing.get_context("spawn")
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
        assert self._process.pid
        _give_way(self._process.pid, niceness)
        self._streams = asyncio.create_task(asyncio.open_connection(sock=ours, limit=_BUFFERED))
        self._reading = asyncio.Lock()
        self._asked: set[asyncio.Task[bytes | None]] = set()
        self.has_worked = False

    @property
    def backlog(self) -> int:
        return len(self._asked)

    async def run(self, work: Callable[[], T]) -> T:
        """Raises `BrokenExecutor` if the process has died, or what the work raises."""
        # A task of its own reads the answer even if the caller is cancelled, to keep them in step.
        asked = asyncio.create_task(self._ask(pickle.dumps(work)))
        self._asked.add(asked)
        asked.add_done_callback(self._asked.discard)
        if (answer := await asyncio.shield(asked)) is None:
            raise BrokenExecutor
        self.has_worked = True
        result, error = pickle.loads(answer)
        if error:
            raise error
        return cast("T", result)

    def kill(self) -> None:
        self._process.kill()
        # A process of low priority can take a while to die, on a busy machine.
        threading.Thread(target=self._process.join, daemon=True).start()
        self._streams.add_done_callback(lambda _: self._hang_up())

    def _hang_up(self) -> None:
        if not self._streams.cancelled():
            self._streams.result()[1].close()

    async def _ask(self, request: bytes) -> bytes | None:
        reader, writer = await self._streams
        with suppress(asyncio.IncompleteReadError, OSError):
            if not writer.is_closing():
                writer.write(request)
                async with self._reading:  # A fair lock, and answers come in the order asked.
                    (length,) = _LENGTH.unpack(await reader.readexactly(_LENGTH.size))
                    return await reader.readexactly(length)
        return None


def _give_way(pid: int, niceness: int) -> None:
    """Done from outside, so that it holds for the process's imports too."""
    if not niceness or sys.platform == "win32":
        return
    with suppress(OSError):  # Some sandboxes forbid it.
        os.setpriority(os.PRIO_PROCESS, pid, os.nice(0) + niceness)
        if niceness == IDLE and sys.platform == "linux":
            # Unlike any niceness, this gives way at once, and its core counts as free for the bot.
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _serve(connection: socket.socket) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to deal with.
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError), connection.makefile("rb") as requests:
        released_at = time.monotonic()
        while True:
            answer = _answer(pickle.load(requests))
            connection.sendall(_LENGTH.pack(len(answer)) + answer)
            if time.monotonic() - released_at >= RELEASE_EVERY:
                release_freed_memory()
                released_at = time.monotonic()


def _answer(work: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((work(), None))
    except Exception as error:
        error.add_note(traceback.format_exc())  # A traceback can't be pickled.
        return pickle.dumps((None, error))


def _leave_with_parent() -> None:
    """Even in the middle of work, so as not to outlive a bot that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
