"""`/table`: pausing, ending early, and the table's settings."""

from collections.abc import Iterable

from discord import app_commands

from bot.screens.controls import Control, control
from bot.screens.lobby import pace_line
from bot.screens.scene import speak
from bot.screens.screen import MENU_SIZE, Button, Menu
from bot.store.tables import Corrupt
from bot.tables import clocks, seating
from bot.tables.match import Match, deny
from bot.tables.table import DAY, MINUTE, PACES, Status
from cogs import places
from cogs.routing import Command, ControlHandler, choices, command, here, on_table, quietly, said
from cogs.visit import Visit
from engines.core.moves import Seat
from renderers import LANGUAGES

_LONGEST = 30 * DAY


def table_command(subcommands: Iterable[Command]) -> app_commands.Group:
    group = app_commands.Group(
        name=said("command-table-name"), description=said("command-table"), guild_only=True
    )
    for subcommand in subcommands:
        group.add_command(subcommand)
    return group


def _in_charge(visit: Visit, match: Match) -> Seat | None:
    """A player's seat, or None for someone who manages the channel. Nobody else may."""
    seat = match.table.seat_of(visit.user)
    if seat is None and not visit.manages(match):
        deny("not-in-charge")
    return seat


async def _pause(visit: Visit, match: Match) -> None:
    await visit.change(match, lambda m: seating.pause(m, _in_charge(visit, m)))
    await visit.done()


async def _resume(visit: Visit, match: Match) -> None:
    places.check_permissions(visit.interaction)
    place = places.place_of(visit.interaction)
    await visit.change(match, lambda m: seating.resume(m, _in_charge(visit, m), place))
    await visit.done()


@command("resume")
async def resume(visit: Visit) -> None:
    """This channel's table; or, in a free channel, one of mine that is paused or homeless."""
    place = places.place_of(visit.interaction)
    if table := await visit.store.tables.in_channel(place.channel, only_open=True):
        await _resume(visit, await visit.table(table))
        return
    mine = await visit.store.tables.played_by(visit.user)
    stopped = [t for t in mine if t.place.guild == place.guild and seating.can_resume(t)]
    if len(stopped) <= 1:
        await _resume(
            visit, await visit.table(stopped[0].id if stopped else deny("nothing-to-resume"))
        )
        return
    options = [
        Button(
            speak(visit.language, visit.bot.presenters[table.game])("title"),
            control("resume", table.id),
            note=visit.voice.listing(person.name for person in table.people.values()),
        )
        for table in stopped[:MENU_SIZE]
    ]
    await visit.say("reply-which-table", Menu(visit.voice("button-resume"), options))


@command("end")
async def end(visit: Visit) -> None:
    try:
        match = await visit.table_here()
    except Corrupt as corrupt:
        if not visit.interaction.permissions.manage_channels:
            raise
        await visit.store.tables.set_aside(corrupt.table)
        await visit.done()
        return
    seat = _in_charge(visit, match)
    match.require(Status.LOBBY, Status.PLAYING, Status.PAUSED)
    scene = visit.scene(match)
    buttons = [scene.button("end", style="danger")] * bool(seat)
    buttons += [scene.button("force-end", style="danger")] * visit.manages(match)
    await visit.say("reply-confirm-end", buttons)


async def _force_end(visit: Visit, match: Match) -> None:
    if not visit.manages(match):
        deny("not-in-charge")
    await visit.change(match, seating.abandon)
    await visit.done()


@command("table-settings")
@app_commands.choices(pace=choices("pace", PACES), language=choices("language", LANGUAGES))
async def settings(
    visit: Visit,
    pace: str | None = None,
    turn_minutes: app_commands.Range[int, 1, _LONGEST // MINUTE] | None = None,
    reaction_seconds: app_commands.Range[int, 10, _LONGEST] | None = None,
    language: str | None = None,
    hints: bool | None = None,
) -> None:
    def change(match: Match) -> None:
        seat, table = _in_charge(visit, match), match.table
        match.require(Status.LOBBY, Status.PLAYING, Status.PAUSED)
        turn = turn_minutes and turn_minutes * MINUTE
        clocks.set_pace(match, PACES.get(pace or "", table.pace).retimed(turn, reaction_seconds))
        table.language = next((each for each in LANGUAGES if each == language), table.language)
        table.hints = table.hints if hints is None else hints
        table.announce("settings", seat)

    match = await visit.table_here()
    if any(given is not None for given in (pace, turn_minutes, reaction_seconds, language, hints)):
        match = await visit.change(match, change)
    voice, table = visit.voice, match.table
    await visit.say(
        "reply-table-settings",
        pace=pace_line(voice, table.pace),
        language=voice(f"language-{table.language}"),
        hints=voice("reply-on" if table.hints else "reply-off"),
    )


def _play_on(match: Match, user: int, click: Control) -> None:
    match.seat_of(user)
    seating.refuse_to_end(match)


SUBCOMMANDS = (command("pause")(here(_pause)), resume, end, settings)
CONTROLS: dict[str, ControlHandler] = {
    "resume": on_table(_resume),
    "end": quietly(lambda m, user, _: seating.vote_to_end(m, m.seat_of(user))),
    "play-on": quietly(_play_on),
    "force-end": on_table(_force_end),
}
