"""`/table`: pausing, ending early, and the table's settings."""

from discord import app_commands

from bot import controls
from bot.screens.lobby import pace_line
from bot.screens.scene import speak
from bot.screens.screen import MENU_SIZE, Button, Menu
from bot.tables import seating
from bot.tables.match import Match, deny
from bot.tables.table import DAY, MINUTE, PACES
from cogs.core import lookup, places
from cogs.core.commands import choices, language_named
from cogs.core.context import Context
from cogs.core.routing import Feature
from renderers import LANGUAGES

_LONGEST = 30 * DAY

feature = Feature()


@feature.about_table(command="pause", under_table=True)
async def pause(ctx: Context, match: Match) -> None:
    await ctx.change_quietly(match, lambda m: seating.pause(m, ctx.in_charge(m)))


@feature.about_table(controls.Resume)
async def resume_here(ctx: Context, match: Match) -> None:
    places.check_permissions(ctx.interaction)
    place = places.place_of(ctx.interaction)
    await ctx.change_quietly(match, lambda m: seating.resume(m, ctx.in_charge(m), place))


@feature.command("resume", under_table=True)
async def resume(ctx: Context) -> None:
    """This channel's table; or, in a free channel, mine that is paused or has lost its own."""
    place = places.place_of(ctx.interaction)
    if table := await lookup.open_table_id(ctx):
        await resume_here(ctx, await ctx.table(table))
        return
    mine = await lookup.my_tables(ctx)
    stopped = [t for t in mine if t.place.guild == place.guild and seating.can_resume(t)]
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
    match = await ctx.table_here()
    seat = ctx.in_charge(match)
    match.require_open()
    scene, table = ctx.scene(match), match.table.id
    buttons = [scene.button(controls.VoteToEnd(table), style="danger")] * bool(seat)
    buttons += [scene.button(controls.ForceEnd(table), style="danger")] * ctx.manages(match)
    await ctx.say("reply-confirm-end", buttons)


@feature.about_table(controls.VoteToEnd)
async def vote_to_end(ctx: Context, match: Match) -> None:
    await ctx.change_quietly(match, lambda m: seating.vote_to_end(m, m.seat_of(ctx.user)))


@feature.about_table(controls.PlayOn)
async def play_on(ctx: Context, match: Match) -> None:
    await ctx.change_quietly(match, lambda m: seating.play_on(m, ctx.user))


@feature.about_table(controls.ForceEnd)
async def force_end(ctx: Context, match: Match) -> None:
    if not ctx.manages(match):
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
        seating.change_settings(m, ctx.in_charge(m), new_pace, language_named(language), hints)

    match = await ctx.table_here()
    if any(given is not None for given in (pace, turn_minutes, reaction_seconds, language, hints)):
        match = await ctx.change(match, change)
    voice, table = ctx.voice, match.table
    await ctx.say(
        "reply-table-settings",
        pace=pace_line(voice, table.pace),
        language=voice(f"language-{table.language}"),
        hints=voice("reply-on" if table.hints else "reply-off"),
    )
