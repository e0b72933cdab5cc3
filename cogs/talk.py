"""Table talk: saying what I hold and want, asking the others, and hushing the computers."""

from collections.abc import Callable

from bot import controls
from bot.screens.talk import talk_screen
from bot.tables import talk
from bot.tables.match import Match, deny
from cogs.core.context import Context, refusal_line
from cogs.core.routing import Feature
from engines import Refusal, Seat

feature = Feature()


def _check(ctx: Context, match: Match) -> None:
    talk.check(match, match.seat_of(ctx.user))


@feature.about_table(controls.ShowTalk)
async def show_talk(ctx: Context, match: Match) -> None:
    _check(ctx, match)
    await ctx.show(talk_screen(ctx.scene(match), match.seat_of(ctx.user)))


async def _talk(ctx: Context, match: Match, act: Callable[[Match, Seat], None], done: str) -> None:
    _check(ctx, match)
    try:
        match = await ctx.change(match, lambda m: act(m, m.seat_of(ctx.user)))
    except Refusal as refusal:
        done = refusal_line(ctx.voice, refusal)
    await ctx.show(talk_screen(ctx.scene(match), match.seat_of(ctx.user), [done]))


@feature.table_click(controls.Say)
async def say(ctx: Context, match: Match, click: controls.Say) -> None:
    def as_previewed(latest: Match, seat: Seat) -> None:
        if seat != click.seat:  # They would give away another hand than the one they were shown.
            deny("stale")
        talk.say(latest, seat, click.remark)

    await _talk(ctx, match, as_previewed, ctx.voice("talk-sent"))


@feature.about_table(controls.AskTable)
async def ask(ctx: Context, match: Match) -> None:
    await _talk(ctx, match, talk.ask, ctx.voice("talk-asked"))


@feature.table_click(controls.Hush)
async def hush(ctx: Context, match: Match, click: controls.Hush) -> None:
    await _talk(
        ctx, match, lambda m, seat: talk.hush(m, seat, click.on), ctx.voice("settings-saved")
    )
