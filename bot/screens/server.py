"""`/server`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import controls
from bot.screens.screen import MENU_SIZE, Button, IdMenu, Menu, Row, Screen, fit
from bot.tables.preferences import ServerPreferences
from renderers import Voice


class Channel(NamedTuple):
    id: int
    name: str
    here: bool
    forum: bool
    postable: bool
    """Whether the bot could post the standings there."""


def server_screen(
    voice: Voice, preferences: ServerPreferences, channels: Sequence[Channel], checks: Sequence[str]
) -> Screen:
    chosen = preferences.channels
    defaults = voice(
        "reply-server",
        language=voice(f"language-{preferences.language or 'auto'}"),
        pace=voice(f"pace-{preferences.pace}"),
        threads=voice("reply-on" if preferences.threads else "reply-off"),
    )
    listed = voice.listing(f"<#{channel}>" for channel in chosen)
    where = voice("server-kept-to", channels=listed) if chosen else voice("server-anywhere")
    # Any channel that doesn't fit in the menu comes first when the command is given in it.
    ranked = sorted(
        channels, key=lambda each: (not each.here, each.id not in chosen, not each.forum)
    )
    options = [_option(voice, each, chosen=each.id in chosen) for each in ranked[:MENU_SIZE]]
    rows: list[Row] = [Menu(voice("server-choose"), options)] if options else []
    rows.append(IdMenu(voice("server-choose-role"), (), controls.SetRole(), "roles"))
    if postable := [each for each in ranked if each.postable][:MENU_SIZE]:
        homes = [
            Button(f"#{each.name}", controls.SetStandingsChannel(each.id)) for each in postable
        ]
        rows.append(Menu(voice("server-choose-standings"), homes))
    role, home = preferences.role, preferences.standings_channel
    undoing = [
        *[Button(voice("button-allow-all"), controls.AllowEverywhere())] * bool(chosen),
        *[Button(voice("button-no-role"), controls.SetRole())] * bool(role),
        *[Button(voice("button-no-standings"), controls.SetStandingsChannel())] * bool(home),
    ]
    pings = voice("server-role", role=f"<@&{role}>") if role else voice("server-no-role")
    posts = (
        voice("server-standings", channel=f"<#{home}>") if home else voice("server-no-standings")
    )
    return Screen(fit([defaults, where, pings, posts, "", *checks]), [*rows, undoing])


def _option(voice: Voice, channel: Channel, *, chosen: bool) -> Button:
    label, toggle = f"#{channel.name}", controls.AllowChannel(channel.id, not chosen)
    if chosen:
        return Button(label, toggle, "✅", note=voice("server-remove"))
    return Button(label, toggle, note=voice("server-add-forum" if channel.forum else "server-add"))
