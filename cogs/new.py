"""`/new` and `/table rematch`: opening a lobby."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from importlib.resources import files
from inspect import Parameter, Signature
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot import controls
from bot.discord_io.audience import may_see
from bot.discord_io.threads import Parent
from bot.screens.lobby import choice_name
from bot.screens.scene import speak
from bot.screens.screen import Button, digest
from bot.tables import allowances, lobby
from bot.tables.match import Match, deny
from bot.tables.pace import PACES
from bot.tables.preferences import ServerPreferences
from bot.tables.table import Place, Table
from cogs.core import hosting, lookup, places
from cogs.core.commands import Command, attended, both, choices, language_named
from cogs.core.context import Context
from cogs.core.panel import show_panel
from cogs.core.routing import Feature
from cogs.core.welcome import sit_down, welcome
from engines import Game, Level, Option
from engines.core.reading import Json
from renderers import LANGUAGES, Language, Presenter

_OPTIONS_IN_0_1_0: Mapping[str, Mapping[str, list[object]]] = json.loads(
    files(__package__).joinpath("options-0.1.0.json").read_bytes()
)
"""Each game's options and their values, in the order that release's buttons count them in."""

_offers = WeakValueDictionary[int, asyncio.Lock]()

feature = Feature()


def game_command(presenter: Presenter[Any]) -> Command:
    """`/new <game>`. The game's options become the command's, so a new game needs nothing here."""
    options = lobby.creator_options(presenter.game)

    def text(key: str) -> app_commands.locale_str:
        return both(lambda language: speak(language, presenter)(key))

    def choice(option: Option, value: int | str) -> app_commands.Choice[Any]:
        name = both(lambda language: choice_name(speak(language, presenter), option, value))
        return app_commands.Choice(name=name, value=value)

    async def new(ctx: Context, pace: str = "", language: str = "", **chosen: Any) -> None:
        given = {key: value for key, value in chosen.items() if value is not None}
        await _new(ctx, presenter.game, pace or "", language or "", given)

    kinds = {option.key: type(option.default) for option in options} | {
        "pace": str,
        "language": str,
    }
    callback = attended(new)
    callback.__signature__ = Signature(  # type: ignore[attr-defined]
        [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
        + [
            Parameter(k, Parameter.KEYWORD_ONLY, default=None, annotation=t)
            for k, t in kinds.items()
        ]
    )
    keys = {name: f"parameter-{name}" for name in kinds} | {
        o.key: f"option-{o.key}" for o in options
    }
    app_commands.describe(**{name: text(key) for name, key in keys.items()})(callback)
    app_commands.rename(**{name: text(f"{key}-name") for name, key in keys.items()})(callback)
    app_commands.choices(
        pace=choices("pace", PACES),
        language=choices("language", LANGUAGES),
        **{o.key: [choice(o, value) for value in o.choices] for o in options if o.choices},
    )(callback)
    return app_commands.Command(
        name=text("title-name"), description=text("blurb"), callback=callback
    )


async def _new(
    ctx: Context,
    game: Game[Any],
    pace: str,
    language: str,
    options: Json,
    offer: int = 0,
    *,
    with_computer: bool = False,
) -> None:
    """With an `offer` the table opens in a thread, and takes that number as its id."""
    interaction = ctx.interaction
    place = places.place_or_dm(interaction)
    if not place.guild:
        # A strong teammate and an easy rival are both the gentler choice.
        level: Level = "strong" if game.cooperative and not with_computer else "easy"
        await _new_in_dm(ctx, game, place, language_named(language) or ctx.language, options, level)
        return
    server = await lookup.server_preferences(ctx, place.guild)
    parent = hosting.thread_parent(interaction, server)
    if parent is None:
        hosting.check_allowed(server, place)
    thread = parent if offer or (server.threads and place.parent is None) else None
    if thread:
        await hosting.check_threads(interaction, thread)
    elif server.allows(place):
        await hosting.check_here(interaction)
    await ctx.referee.check_room(ctx.user)
    allowances.check(ctx.preferences, "lobby", ctx.referee.clock())
    if not thread and (not server.allows(place) or await lookup.open_table_id(ctx)):
        named = controls.encode([f"{key}={value}" for key, value in options.items()])
        in_thread = controls.NewInThread(game.id, pace, language, named)
        await _offer_thread(ctx, server, parent, in_thread)
        return

    spoken = language_named(language) or server.language or ctx.usual_language
    options = ctx.bot.host_options.get(game.id, {}) | options
    if thread:
        place = await _open_thread(ctx, thread, game, spoken)
    chosen_pace = PACES.get(pace) or PACES[server.pace]
    now = ctx.referee.clock()
    table = lobby.new_table(game, place, spoken, chosen_pace, options, now, ctx.person)
    if with_computer:
        lobby.add_computer(Match(table, game, now), ctx.user, "easy")
    await _open(ctx, table.model_copy(update={"id": offer or table.id}))


async def _new_in_dm(
    ctx: Context, game: Game[Any], place: Place, language: Language, options: Json, level: Level
) -> None:
    options, now = ctx.bot.host_options.get(game.id, {}) | options, ctx.referee.clock()
    table = lobby.new_table(game, place, language, PACES["none"], options, now, ctx.person)
    lobby.fill_with_computers(Match(table, game, now), level)
    await _open(ctx, table)


async def _offer_thread(
    ctx: Context, server: ServerPreferences, parent: Parent | None, control: controls.Control
) -> None:
    if parent is None:
        deny("channel-busy")
    kind = "post" if isinstance(parent, discord.ForumChannel) else "thread"
    button = Button(ctx.voice(f"button-{kind}"), control, "🧵", "primary")
    if server.allows(places.place_of(ctx.interaction)):
        await ctx.say(f"reply-busy-{kind}", [button])
    else:
        channels = ctx.voice.listing(f"<#{channel}>" for channel in server.channels)
        await ctx.say("reply-kept-to-forum", [button], channels=channels, forum=parent.mention)


async def _open_thread(ctx: Context, parent: Parent, game: Game[Any], language: Language) -> Place:
    presenter = ctx.bot.presenters[game.id]
    voice = speak(language, presenter)
    title = voice("title")
    names = [voice("thread-name", game=title, opener=ctx.person.name), title]
    tags = (speak(each, presenter)("title") for each in LANGUAGES)
    return await hosting.open_thread(parent, names, voice("blurb"), game.id, *tags)


@feature.click(controls.NewGame)
async def new_game(ctx: Context, click: controls.NewGame) -> None:
    await _new(ctx, ctx.referee.games.get(click.game) or deny("stale"), "", "", {})


@feature.click(controls.NewInThread)
async def new_in_thread(ctx: Context, click: controls.NewInThread) -> None:
    game = ctx.referee.games.get(click.game) or deny("stale")
    known = lobby.option_words(game)
    named = controls.decode(click.options, lambda _: ([*known], False))
    options = dict(known[word] for word in named)
    await _in_thread(ctx, partial(_new, ctx, game, click.pace, click.language, options))


@feature.click(controls.PlayComputer)
async def play_computer(ctx: Context, click: controls.PlayComputer) -> None:
    game = ctx.referee.games.get(click.game) or deny("stale")
    new = partial(_new, ctx, game, "none", ctx.language, {}, with_computer=True)
    place = places.place_or_dm(ctx.interaction)
    allowed = (await lookup.server_preferences(ctx, place.guild)).allows(place)
    await (new() if allowed and not await lookup.open_table_id(ctx) else _in_thread(ctx, new))


async def _in_thread(ctx: Context, new: Callable[[int], Awaitable[None]]) -> None:
    """One offer opens one table, however often it is tapped: its message decides the table's id."""
    message = ctx.interaction.message or deny("stale")
    offer = int(digest(message.id), 16) % 2**48
    async with _offers.setdefault(offer, asyncio.Lock()):
        if place := await lookup.place_of_table(ctx, offer):
            await ctx.say("reply-opened", channel=f"<#{place.channel}>")
        else:
            await new(offer)


@feature.click(controls.NewInThreadByPosition)
async def new_in_thread_by_position(ctx: Context, click: controls.NewInThreadByPosition) -> None:
    try:
        pairs = zip(_OPTIONS_IN_0_1_0[click.game].items(), click.places, strict=True)
        named = [f"{key}={values[place]}" for (key, values), place in pairs]
    except (LookupError, ValueError):
        deny("stale")
    by_name = controls.NewInThread(click.game, click.pace, click.language, controls.encode(named))
    await new_in_thread(ctx, by_name)


@feature.command("rematch", under_table=True)
async def rematch_here(ctx: Context) -> None:
    await rematch(ctx, await lookup.last_game_over(ctx) or await ctx.table_here())


@feature.about_table(controls.Rematch)
async def rematch(ctx: Context, old: Match) -> None:
    """If another player has already asked for it, this accepts."""
    place = places.place_or_dm(ctx.interaction)
    await hosting.check_here(ctx.interaction)
    current = await lookup.table_in_channel(ctx.interaction)
    if current and lobby.invitation(current.table, ctx.user):
        await sit_down(ctx, current, lambda m: lobby.join(m, ctx.person))
    else:
        hosting.check_allowed(await lookup.server_preferences(ctx, place.guild), place)
        table = lobby.rematch(old, place, ctx.person)
        # A ping would bring someone back into a private thread that they were put out of.
        if place.private or place.channel != old.table.place.channel:
            for user in [each.person.id for each in table.invited if each.person]:
                if not await may_see(ctx.bot, place, user):
                    lobby.uninvite(table, user)
        await _open(ctx, table)


async def _open(ctx: Context, table: Table) -> None:
    allowances.check(ctx.preferences, "lobby", ctx.referee.clock())
    allowances.check(ctx.preferences, "invitation", ctx.referee.clock(), len(table.invited))
    await ctx.try_dms_again()
    match = await ctx.referee.open(table)
    await ctx.spend("lobby")
    if table.invited:
        await ctx.spend("invitation", len(table.invited))
    if table.alone:
        await show_panel(ctx, match)
    else:
        await welcome(ctx, match, ctx.voice("reply-opened", channel=f"<#{table.place.channel}>"))
