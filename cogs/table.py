"""`/table`: pausing, ending early, and the table's settings."""

from collections.abc import Awaitable, Callable

from discord import app_commands

from bot import controls
from bot.discord_io.audience import may_see
from bot.discord_io.roll_call import check_channel, roll_call
from bot.screens.lobby import pace_line
from bot.screens.scene import speak
from bot.screens.screen import MENU_SIZE, Button, Menu, Screen, fit
from bot.screens.seats import giving_up_screen
from bot.tables import seating, votes
from bot.tables.match import Match, deny
from bot.tables.pace import DAY, MINUTE, PACES
from bot.tables.table import Table
from cogs.core import hosting, lookup, places
from cogs.core.commands import choices, language_named
from cogs.core.context import Context
from cogs.core.panel import show_panel, wait_for_board
from cogs.core.routing import Feature
from renderers import LANGUAGES

_LONGEST = 30 * DAY
_MOST_CHECKED = 10
"""How many channels one `/table resume` may ask Discord about."""

feature = Feature()


@feature.about_table(command="pause", under_table=True)
async def pause(ctx: Context, match: Match) -> None:
    await ctx.change_quietly(match, lambda m: seating.pause(m, ctx.in_charge(m)))


@feature.about_table(controls.Resume)
async def resume_here(ctx: Context, match: Match) -> None:
    place = places.place_of(ctx.interaction)
    if ctx.regained_channel and not seating.can_resume(match.table):
        await ctx.say("trouble-short" if await _lost_again(ctx, match) else "notice-resumed")
        return
    await hosting.check_here(ctx.interaction)
    if seating.can_resume(match.table) and place != match.table.place:
        ctx.in_charge(match)
        hosting.check_allowed(await lookup.server_preferences(ctx, place.guild), place)
        match = await roll_call(ctx.bot, ctx.referee, match, match.table.people.values())
        for seat, person in match.table.people.items():
            if person.id != ctx.user and not await may_see(ctx.bot, place, person.id):
                deny("cannot-see", seat=seat)
    await ctx.change(match, lambda m: seating.resume(m, ctx.in_charge(m), place))
    await (ctx.say("trouble-short") if await _lost_again(ctx, match) else ctx.done())


async def _lost_again(ctx: Context, match: Match) -> bool:
    """Discord can refuse a message though it reports every permission, so only a send tells."""
    await wait_for_board(ctx, match)
    return bool((await ctx.referee.read(match.table.id)).table.trouble)


async def _stopped(
    ctx: Context, listed: Callable[[Context], Awaitable[list[Table]]]
) -> list[Table]:
    """Those of some tables that could resume here, deleted channels having been looked for."""
    guild = places.place_of(ctx.interaction).guild
    tables = [
        table for table in await listed(ctx) if table.place.guild == guild and not table.alone
    ]
    unseen = [t for t in tables if not (t.trouble or ctx.bot.get_channel(t.place.channel))]
    for table in unseen[:_MOST_CHECKED]:
        await check_channel(ctx.bot, ctx.referee, table.id, table.place.channel)
    tables = await listed(ctx) if unseen else tables
    return [table for table in tables if table.place.guild == guild and seating.can_resume(table)]


@feature.command("resume", under_table=True)
async def resume(ctx: Context) -> None:
    """This channel's table; or, in a free channel, one that is paused or has lost its own."""
    if table := await lookup.open_table_id(ctx):
        await resume_here(ctx, await ctx.table(table))
        return
    stopped = await _stopped(ctx, lookup.my_tables) or await _stopped(ctx, lookup.moderated_tables)
    stopped = [t for t in stopped if t.place.channel == ctx.interaction.channel_id] or stopped
    if not stopped:
        deny("nothing-to-resume")
    if len(stopped) == 1:
        await resume_here(ctx, await ctx.table(stopped[0].id))
        return
    options = [
        Button(
            speak(ctx.language, ctx.bot.presenters[table.game])("title"),
            controls.Resume(table.id),
            note=ctx.voice.listing(person.name for person in table.people.values()),
        )
        for table in stopped[:MENU_SIZE]
    ]
    await ctx.say("reply-which-table", Menu(ctx.voice("button-resume"), options))


@feature.command("end", under_table=True)
async def end(ctx: Context) -> None:
    interaction = ctx.interaction
    if interaction.permissions.manage_channels and await ctx.referee.set_aside_if_corrupt(
        interaction.channel_id or 0
    ):
        await ctx.done()
        return
    await ask_to_end(ctx, await ctx.table_here())


@feature.about_table(controls.AskToEnd)
async def ask_to_end(ctx: Context, match: Match) -> None:
    seat = ctx.in_charge(match)
    match.require_open()
    scene, table = ctx.scene(match), match.table.id
    if match.table.alone:
        await ctx.show(giving_up_screen(scene))
        return
    buttons = [scene.button(controls.VoteToEnd(table), style="danger")] * bool(seat)
    buttons += [scene.button(controls.ForceEnd(table), style="danger")] * ctx.manages(match.table)
    await ctx.say("reply-confirm-end", buttons)


@feature.about_table(controls.VoteToEnd)
async def vote_to_end(ctx: Context, match: Match) -> None:
    """Someone who has left the server has no vote to wait for."""
    match.seat_of(ctx.user)
    others = [
        p
        for s, p in match.table.people.items()
        if p.id != ctx.user and not match.player(s).wants_end
    ]
    match = await roll_call(ctx.bot, ctx.referee, match, others)
    match = await ctx.change(match, lambda m: votes.vote_to_end(m, m.seat_of(ctx.user)))
    await (show_panel(ctx, match) if match.table.alone and match.current else ctx.done())


@feature.about_table(controls.PlayOn)
async def play_on(ctx: Context, match: Match) -> None:
    await ctx.change_quietly(match, lambda m: votes.play_on(m, ctx.user))


@feature.table_click(controls.Answer)
async def answer(ctx: Context, match: Match, click: controls.Answer) -> None:
    moderator = ctx.manages(match.table)
    await ctx.change_quietly(
        match, lambda m: votes.answer(m, ctx.user, click.number, click.agrees, moderator=moderator)
    )


@feature.about_table(controls.ForceEnd)
async def force_end(ctx: Context, match: Match) -> None:
    if not ctx.manages(match.table):
        deny("not-in-charge")
    await ctx.change_quietly(match, seating.abandon)


@feature.command("table-settings", under_table=True)
@app_commands.choices(pace=choices("pace", PACES), language=choices("language", LANGUAGES))
async def settings(
    ctx: Context,
    pace: str | None = None,
    turn_minutes: app_commands.Range[int, 1, _LONGEST // MINUTE] | None = None,
    reaction_seconds: app_commands.Range[int, 10, _LONGEST] | None = None,
    language: str | None = None,
    hints: bool | None = None,
) -> None:
    def change(m: Match) -> None:
        turn = turn_minutes and turn_minutes * MINUTE
        new_pace = PACES.get(pace or "", m.table.pace).retimed(turn, reaction_seconds)
        votes.change_settings(m, ctx.in_charge(m), new_pace, language_named(language), hints)

    match = await ctx.table_here()
    if any(given is not None for given in (pace, turn_minutes, reaction_seconds, language, hints)):
        match = await ctx.change(match, change)
    scene = ctx.scene(match)
    voice, table = scene.voice, match.table
    summary = voice(
        "reply-table-settings",
        pace=pace_line(scene, table.pace),
        language=voice(f"language-{table.language}"),
        hints=voice("reply-on" if table.hints else "reply-off"),
    )
    proposed = [
        voice("reply-pace-proposed", pace=pace_line(scene, each.pace))
        for each in table.proposals
        if each.pace
    ]
    await ctx.show(Screen(fit([*proposed, summary])))
