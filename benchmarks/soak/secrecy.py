"""Looking for secrets in what was sent."""

from collections import defaultdict

from bot.controls import encode, parse
from bot.screens.scene import Scene
from bot.tables.history import read_events, without_notes
from engines import seen
from renderers import LANGUAGES

_PUBLIC_MOVES = {encode(["accept"]), encode(["decline"])}
_PANEL_ONLY = {"browse", "undo", "pass", "hint", "refresh"}


def knowledge(match, presenter, rows):
    """By seat (None for a spectator), each line on cards and secret events that it may be told."""
    table, known = match.table, defaultdict(set)
    voices = [Scene(match, presenter, language).voice for language in LANGUAGES]
    for row in rows:
        state = match.game.begin(len(table.players), table.options, table.seed, row.position).state
        views = {seat: state.view(seat) for seat in (None, *table.seats)}
        events = without_notes(read_events(match.game, row))
        hidden = [event for event in events if event.seen_by]
        for voice in voices:
            known[None].update(presenter.details(voice, views[None]))
            known[None].update(presenter.tell(voice, seen(events, None)))
            for seat in table.seats:
                known[seat].update(presenter.hand(voice, views[seat]))
            for event in hidden:
                for seat in event.seen_by:
                    known[seat].update(presenter.tell(voice, [event]))
    return known


def rulebook(presenter):
    """A hand explains roles and cards in the words of `/rules`, which are no secret."""
    topics = (presenter.topics(presenter.voice(language), None) for language in LANGUAGES)
    return "\n".join(topic.body for each in topics for topic in each)


def leaks(payloads, secrets, allowed):
    """`allowed` gives, for a reader, the secrets that are their own."""
    for payload in payloads:
        lines = {line.removeprefix("> ") for line in payload.text.split("\n")}
        if found := (lines & secrets) - allowed.get(payload.reader, set()):
            yield f"{payload.reader or 'everyone'} was told {found}"
        if payload.reader is None:
            if any(picture.startswith("hand-") for picture in payload.pictures):
                yield "everyone was shown a hand"
            if any(map(_is_private, map(parse, payload.controls))):
                yield f"everyone was offered {payload.controls}"


def _is_private(control):
    if control.action == "move":
        return control.words not in _PUBLIC_MOVES
    return control.action in _PANEL_ONLY
