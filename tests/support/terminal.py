"""A host at a terminal, for the commands that ask questions."""

import os
from contextlib import asynccontextmanager, suppress

from tests.support.loopback import Process, until


class Terminal:
    def __init__(self, process, near_end):
        self.process, self._near_end = process, near_end
        self._bytes, self._read_to = b"", 0

    @property
    def screen(self):
        """All that was ever shown, echoes of what was typed included."""
        with suppress(OSError):
            while more := os.read(self._near_end, 65536):
                self._bytes += more
        return self._bytes.decode(errors="replace")

    async def expect(self, text):
        """Wait for it to be shown, after what was last expected."""
        await until(lambda: not self.process.running or text in self.screen[self._read_to :])
        assert text in self.screen[self._read_to :], self.screen
        self._read_to = self.screen.index(text, self._read_to) + len(text)

    async def answer(self, question, line):
        await self.expect(question)
        os.write(self._near_end, f"{line}\n".encode())


@asynccontextmanager
async def at_terminal(discord, directory, *arguments, python=None, **settings):
    """No token is in its environment, unless one is given."""
    near_end, far_end = os.openpty()
    os.set_blocking(near_end, False)
    settings = {"DISCORD_TOKEN": ""} | settings
    try:
        async with Process(
            discord, directory, command=("-m", "bot", *arguments), **settings
        ) as bot:
            bot.python = python or bot.python
            bot.launch(far_end)
            yield Terminal(bot, near_end)
    finally:
        os.close(near_end)
        os.close(far_end)
