"""`/server`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import controls
from bot.screens.screen import MENU_SIZE, Button, Menu, Row, Screen, fit
from bot.tables.preferences import ServerPreferences
from renderers import Voice


class Channel(NamedTuple):
    id: int
    name: str
    here: bool
    forum: bool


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
    if chosen:
        rows.append([Button(voice("button-allow-all"), controls.AllowEverywhere())])
    return Screen(fit([defaults, where, "", *checks]), rows)


def _option(voice: Voice, channel: Channel, *, chosen: bool) -> Button:
    label, toggle = f"#{channel.name}", controls.AllowChannel(channel.id, not chosen)
    if chosen:
        return Button(label, toggle, "✅", note=voice("server-remove"))
    return Button(label, toggle, note=voice("server-add-forum" if channel.forum else "server-add"))
