"""Answering one interaction: once, in time, and never in public by accident."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.discord_io import errors, payload
from bot.discord_io.mentions import Mentions
from bot.pools.drawing import DrawingPool
from bot.screens.screen import Form, Screen
from bot.tables.match import deny

PATIENCE = 0.1
"""Seconds after which an interaction is acknowledged, if its answer is not ready."""
FORM_PATIENCE = 2.0
"""The same for a click that opens a form, which can't follow an acknowledgement."""


class Reply:
    """Discord makes an answer as public as its acknowledgement, so each of those is private."""

    def __init__(
        self,
        interaction: discord.Interaction[discord.Client],
        drawing: DrawingPool,
        mentions: Mentions,
        *,
        for_form: bool = False,
    ) -> None:
        self._interaction, self._drawing, self._mentions = interaction, drawing, mentions
        message = interaction.message
        self.in_place = bool(message and message.flags.ephemeral)
        """Whether the click was on a private message, which the answer then replaces."""
        self._showing = (
            [file.filename for file in message.attachments] if message and self.in_place else None
        )
        self._acknowledged_unheard = False
        """An acknowledgement arrived, though Discord's word of that was lost."""
        self._turn = asyncio.Lock()
        self._follow_up: discord.WebhookMessage | None = None
        # A click beside a picture is nearly always answered with one, and so acknowledged first.
        patience = 0 if message and message.attachments else PATIENCE
        patience = FORM_PATIENCE if for_form else patience
        self._watchdog = asyncio.create_task(self._acknowledge_after(patience))

    async def show(self, screen: Screen, extra: Sequence[discord.File] = ()) -> None:
        try:
            await self._show(screen, extra)
        except discord.HTTPException as error:
            if error.code != errors.UPLOADS_BARRED or not (screen.pictures or extra):
                raise
            await self._show(replace(screen, pictures=()), ())

    async def leave(self, last: Screen) -> None:
        """Give a private message that was clicked its last content. Answers then come below."""
        if self.in_place and self._interaction.message:
            await self.show(last)
            self.in_place, self._showing = False, None

    async def ask(self, form: Form) -> None:
        async with self._turn:
            if not self._is_first():
                deny("swamped")
            await self._interaction.response.send_modal(payload.modal(form))

    async def show_everyone(self, screen: Screen) -> None:
        """The one public answer. It is a follow-up, after the click has been settled privately."""
        await self.acknowledge()
        send = partial(self._interaction.followup.send, payload.content(screen, self._mentions))
        try:
            await send(files=await payload.files(self._drawing, screen.pictures))
        except discord.HTTPException as error:
            if error.code != errors.UPLOADS_BARRED:
                raise
            await send()

    async def acknowledge(self) -> None:
        """Say "got it" and no more. A command then shows "thinking" until it is answered."""
        async with self._turn:
            if self._is_first():
                try:
                    # A form may come with no message, and then there is none to update later.
                    anew = self._interaction.message is None
                    await self._interaction.response.defer(ephemeral=True, thinking=anew)
                except discord.HTTPException as error:
                    if error.code != errors.ALREADY_ANSWERED:
                        raise
                    self._acknowledged_unheard = True

    async def close(self) -> None:
        async with self._turn:  # Let an acknowledgement that is on its way arrive first.
            self._watchdog.cancel()

    def _is_first(self) -> bool:
        return not (self._interaction.response.is_done() or self._acknowledged_unheard)

    async def _acknowledge_after(self, seconds: float) -> None:
        if seconds:
            await asyncio.sleep(seconds)
        # The answer itself will meet the fault again.
        with suppress(discord.HTTPException, aiohttp.ClientError, OSError):
            await self.acknowledge()

    async def _show(self, screen: Screen, extra: Sequence[discord.File]) -> None:
        interaction, names = self._interaction, [picture.name for picture in screen.pictures]
        files, same = discord.utils.MISSING, names == self._showing and not extra
        if not same:
            drawn = asyncio.ensure_future(payload.files(self._drawing, screen.pictures))
            if names or extra:  # On a slow uplink, an upload would miss Discord's deadline.
                await self.acknowledge()
            files = [*await drawn, *extra]
        text, view = payload.content(screen, self._mentions), payload.view(screen)
        async with self._turn:
            if self._is_first() and self.in_place:
                # Unlike an edit, this is reported to delete the attachments that it doesn't list.
                kept = interaction.message.attachments if interaction.message and same else files
                await interaction.response.edit_message(content=text, view=view, attachments=kept)
            elif self._is_first():
                await interaction.response.send_message(
                    text, view=view, files=files, ephemeral=True
                )
                self.in_place = True
            elif self.in_place or interaction.message is None:
                await interaction.edit_original_response(content=text, view=view, attachments=files)
            elif self._follow_up:
                await self._follow_up.edit(content=text, view=view, attachments=files)
            else:
                # Here the "original response" is the public message that was clicked.
                self._follow_up = await interaction.followup.send(
                    text, view=view, files=files, ephemeral=True, wait=True
                )
            self._showing = names
