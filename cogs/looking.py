"""Looking, privately and at any time: `/board`, `/hand`, `/log`, `/watch`."""

from bot import controls
from bot.screens import messages
from bot.screens.lobby import lobby_screen
from bot.screens.scene import Scene
from bot.tables import watching
from bot.tables.history import by_turn
from bot.tables.match import Match, deny
from bot.tables.table import Status
from cogs.core import lookup, places
from cogs.core.context import Context
from cogs.core.routing import Feature

feature = Feature()


@feature.about_table(controls.ShowBoard, command="board")
async def board(ctx: Context, match: Match) -> None:
    scene = ctx.scene(match, public=True)
    if match.table.status is Status.LOBBY:
        await ctx.show(lobby_screen(scene))
        return
    recap = await ctx.referee.recap(match, match.table.turn)
    here = ctx.interaction.channel_id == match.table.place.channel
    await ctx.show(messages.details_screen(scene, recap, shareable=here and not match.table.alone))


@feature.about_table(controls.ShowToChannel)
async def show_to_channel(ctx: Context, match: Match) -> None:
    here = ctx.interaction.channel_id == match.table.place.channel
    if not (here and places.may_post(ctx.interaction)):
        deny("cannot-post")
    scene = Scene(match, ctx.bot.presenters[match.table.game], match.table.language)
    recap = await ctx.referee.recap(match, match.table.turn)
    await ctx.reply.show_everyone(messages.details_screen(scene, recap, shareable=False))


@feature.about_table(controls.ShowHand, command="hand")
async def hand(ctx: Context, match: Match) -> None:
    match.seat_of(ctx.user)
    await ctx.show(messages.hand_screen(ctx.scene(match)))


@feature.about_table(command="log")
async def log(ctx: Context, match: Match) -> None:
    await _show_log(ctx, match, match.table.turn)


@feature.table_click(controls.ShowLog)
async def log_page(ctx: Context, match: Match, click: controls.ShowLog) -> None:
    latest = match.table.turn
    await _show_log(ctx, match, latest if click.last_turn is None else min(click.last_turn, latest))


async def _show_log(ctx: Context, match: Match, last: int) -> None:
    entries = await lookup.history(ctx, match, last - messages.LOG_TURNS, last, positions=False)
    await ctx.show(
        messages.log_screen(ctx.scene(match), by_turn(match.game, match.table, entries), last)
    )


@feature.about_table(controls.Watch)
async def watch_button(ctx: Context, match: Match) -> None:
    """Unlike the command, it never stops watching: that would make a double tap undo itself."""
    if ctx.user in match.table.watchers:
        await ctx.show(messages.watching_screen(ctx.scene(match), ctx.user))
    else:
        await watch(ctx, match)


@feature.about_table(command="watch", in_dms=False)
async def watch(ctx: Context, match: Match) -> None:
    if ctx.user in match.table.watchers:
        await unwatch(ctx, controls.Unwatch(match.table.id))
        return
    if not ctx.preferences.dms:
        deny("dms-off")
    await ctx.try_dms_again()
    match = await ctx.change(match, lambda m: watching.watch(m, ctx.user, ctx.language))
    if await lookup.dms_refused(ctx, match):
        await ctx.change(match, lambda m: watching.unwatch(m, ctx.user))
        deny("dms-closed")
    await ctx.show(messages.watching_screen(ctx.scene(match), ctx.user))


@feature.table_click(controls.Digest)
async def digest(ctx: Context, match: Match, click: controls.Digest) -> None:
    match = await ctx.change(match, lambda m: watching.set_digest(m, ctx.user, click.on))
    await ctx.show(messages.watching_screen(ctx.scene(match), ctx.user))


@feature.click(controls.Unwatch)
async def unwatch(ctx: Context, click: controls.Unwatch) -> None:
    """Pressed in a DM by someone without a seat, whom `table_click` would refuse."""
    await ctx.referee.change(click.table, lambda m: watching.unwatch(m, ctx.user))
    await ctx.say("reply-not-watching")
