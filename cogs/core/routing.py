"""From Discord's commands and clicks to the features that handle them."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar

import discord
from discord.ext import commands

from bot.controls import KINDS, Control, DoctorTest, TableControl, parse
from bot.discord_io.menus import control_of
from bot.tables.match import Match
from cogs.core.commands import Command, Handler, slash_command
from cogs.core.context import Context, Interaction, attend
from engines import Refusal

C = TypeVar("C", bound=Control)
T = TypeVar("T", bound=TableControl)
ClickHandler: TypeAlias = Callable[[Context, C], Awaitable[None]]
TableClickHandler: TypeAlias = Callable[[Context, Match, T], Awaitable[None]]
TableHandler: TypeAlias = Callable[[Context, Match], Awaitable[None]]

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Feature:
    """The commands and clicks that one module of `cogs` handles. Its methods are decorators."""

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.table_commands: list[Command] = []
        """Those that go under `/table`."""
        self.clicks: dict[type[Control], ClickHandler[Any]] = {}

    def command(
        self, key: str, *, in_dms: bool = False, under_table: bool = False
    ) -> Callable[[Handler], Command]:
        def register(handler: Handler) -> Command:
            command = slash_command(key, handler, in_dms=in_dms)
            (self.table_commands if under_table else self.commands).append(command)
            return command

        return register

    def click(self, kind: type[C]) -> Callable[[ClickHandler[C]], ClickHandler[C]]:
        def register(handler: ClickHandler[C]) -> ClickHandler[C]:
            self.clicks[kind] = handler
            return handler

        return register

    def table_click(self, kind: type[T]) -> Callable[[TableClickHandler[T]], TableClickHandler[T]]:
        """The handler is given the control's table, if the user has any business with it."""

        def register(handler: TableClickHandler[T]) -> TableClickHandler[T]:
            async def handle(ctx: Context, click: T) -> None:
                await handler(ctx, await ctx.table(click.table), click)

            self.clicks[kind] = handle
            return handler

        return register

    def about_table(
        self,
        *kinds: type[TableControl],
        command: str = "",
        under_table: bool = False,
        in_dms: bool = True,
    ) -> Callable[[TableHandler], TableHandler]:
        """For a handler that needs only a table: a control's, or for a `command` the channel's."""

        def register(handler: TableHandler) -> TableHandler:
            async def here(ctx: Context) -> None:
                await handler(ctx, await ctx.table_here())

            if command:
                self.command(command, in_dms=in_dms, under_table=under_table)(here)
            for kind in kinds:
                self.table_click(kind)(lambda ctx, match, _: handler(ctx, match))
            return handler

        return register


class Router(commands.Cog):
    """Every click, on any message however old, goes by the control that its id spells."""

    def __init__(self, features: Iterable[Feature]) -> None:
        self._handlers = {kind: h for feature in features for kind, h in feature.clicks.items()}

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _CLICKS:
            return
        data: Mapping[str, Any] = interaction.data or {}
        if _is_the_doctors(data.get("custom_id", ""), interaction.client.referee.clock()):
            return

        async def handle(ctx: Context) -> None:
            control = control_of(data.get("custom_id", ""), data.get("values", ()))
            await self._handlers[type(control)](ctx, control)

        kinds = KINDS.get(data.get("custom_id", "").partition(":")[0], ())
        await attend(interaction, handle, for_form=any(kind.opens_form for kind in kinds))


def _is_the_doctors(custom_id: str, now: float) -> bool:
    """`gamemaster doctor` hears the same clicks, on a connection of its own."""
    if custom_id.startswith(DoctorTest.action):
        with suppress(Refusal):
            return isinstance(control := parse(custom_id), DoctorTest) and now < control.until
    return False
