"""`/new` and `/table rematch`: opening a lobby."""

from collections.abc import Iterable
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.screens.controls import Control, control
from bot.screens.lobby import choice_name
from bot.screens.scene import speak
from bot.screens.screen import Button
from bot.tables import lobby
from bot.tables.match import Match, deny
from bot.tables.table import PACES, Player, Table
from cogs import places
from cogs.lobby import welcome
from cogs.routing import (
    Command,
    ControlHandler,
    attended,
    both,
    choices,
    command,
    here,
    on_table,
    said,
)
from cogs.visit import Visit
from engines import Chooser, Game, Option
from engines.core.reading import Json
from renderers import LANGUAGES, Presenter


def new_command(presenters: Iterable[Presenter[Any]]) -> app_commands.Group:
    group = app_commands.Group(
        name=said("command-new-name"), description=said("command-new"), guild_only=True
    )
    for presenter in presenters:
        group.add_command(_subcommand(presenter))
    return group


def _creator_options(game: Game[Any]) -> list[Option]:
    return [option for option in game.options if option.chooser is Chooser.CREATOR]


def _subcommand(presenter: Presenter[Any]) -> Command:
    """A game's own options become the command's, so a new game needs nothing here."""
    options = _creator_options(presenter.game)

    def text(key: str) -> app_commands.locale_str:
        return both(lambda language: speak(language, presenter)(key))

    def choice(option: Option, value: int | str) -> app_commands.Choice[Any]:
        name = both(lambda language: choice_name(speak(language, presenter), option, value))
        return app_commands.Choice(name=name, value=value)

    async def new(visit: Visit, pace: str = "", language: str = "", **chosen: Any) -> None:
        given = {key: value for key, value in chosen.items() if value is not None}
        await _new(visit, presenter.game, pace or "", language or "", given, thread=False)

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
    visit: Visit, game: Game[Any], pace: str, language: str, options: Json, *, thread: bool
) -> None:
    interaction = visit.interaction
    place = places.place_of(interaction)
    server = await visit.store.servers.get(place.guild)
    thread = thread or (server.threads and place.parent is None)
    places.check_permissions(interaction, new_thread=thread)
    await visit.referee.check_room(visit.user)
    if not thread and await visit.store.tables.in_channel(place.channel, only_open=True):
        values = (_values(o).index(options.get(o.key, o.default)) for o in _creator_options(game))
        offer = control("thread", game.id, pace, language, *values)
        button = Button(visit.voice("button-thread"), offer, "🧵", "primary")
        await visit.say("reply-channel-busy", [button])
        return

    japanese = interaction.guild_locale is discord.Locale.japanese
    spoken = next((each for each in LANGUAGES if each == language), None) or server.language
    spoken = spoken or ("ja" if japanese else "en")
    options = visit.bot.host_options.get(game.id, {}) | options
    if thread:
        title = speak(spoken, visit.bot.presenters[game.id])("title")
        place = await places.open_thread(interaction, title)
    chosen_pace = PACES.get(pace) or PACES[server.pace]
    table = lobby.new_table(game, place, spoken, chosen_pace, options, visit.referee.clock())
    table.players.append(Player(person=visit.person))
    await _open(visit, table)


def _values(option: Option) -> tuple[object, ...]:
    return option.choices or (False, True)


async def _new_in_thread(visit: Visit, click: Control) -> None:
    game = visit.referee.games.get(click.text(0)) or deny("stale")
    options = {
        option.key: _values(option)[click.number(index) % len(_values(option))]
        for index, option in enumerate(_creator_options(game), 3)
    }
    await _new(visit, game, click.text(1), click.text(2), options, thread=True)


async def _open(visit: Visit, table: Table) -> None:
    await visit.try_dms_again()
    await visit.referee.open(table)
    await welcome(visit, table, visit.voice("reply-opened", channel=f"<#{table.place.channel}>"))


async def _rematch(visit: Visit, old: Match) -> None:
    places.check_permissions(visit.interaction)
    place = places.place_of(visit.interaction)
    await _open(visit, lobby.rematch(old, place, visit.user))


SUBCOMMANDS = (command("rematch")(here(_rematch)),)
CONTROLS: dict[str, ControlHandler] = {"thread": _new_in_thread, "rematch": on_table(_rematch)}
