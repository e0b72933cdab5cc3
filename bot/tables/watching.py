"""Following a table by DM."""

from bot.tables.match import Match, deny
from renderers import Language

MAX_WATCHERS = 50


def watch(match: Match, user: int, language: Language) -> None:
    watchers = match.table.watchers
    match.require_open()
    if match.table.alone:
        deny("alone-no-others")
    if user not in watchers and len(watchers) >= MAX_WATCHERS:
        deny("too-many-watchers", count=MAX_WATCHERS)
    watchers[user] = language


def set_digest(match: Match, user: int, on: bool) -> None:
    table = match.table
    if on and user not in table.watchers:
        deny("stale")
    table.digests = [each for each in table.digests if each != user] + [user] * on


def unwatch(match: Match, user: int) -> None:
    match.table.watchers.pop(user, None)
    set_digest(match, user, on=False)
