"""What the bot sends by DM, and what one looks at privately."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot import controls
from bot.screens.board import legend
from bot.screens.scene import Scene, link
from bot.screens.screen import MAX_TEXT, Button, Link, Screen, fit, length
from bot.screens.waiting import headline
from bot.tables.recap import Recap
from engines import Event

LOG_TURNS = 8


def _to_channel(scene: Scene) -> Button:
    return Button(scene.plain("button-channel"), Link(link(scene.table)))


def _ways_back(scene: Scene) -> list[Button]:
    play = scene.button(controls.OpenPanel(scene.table.id), "🎲", style="primary")
    return [*[play] * scene.table.open, *[_to_channel(scene)] * (not scene.table.alone)]


def hand_screen(scene: Scene, *, pictures: bool = True) -> Screen:
    """With each of the reader's seats, if they have several."""
    voice, table = scene.voice, scene.table
    own = [scene.as_seat(seat) for seat in table.held_with(scene.viewer)]
    scenes = own if len(own) > 1 else [scene]
    cards = [line for each in scenes for line in _cards(each, labelled=len(own) > 1)]
    key = "hand-heading-alone" if table.alone else "hand-heading"
    heading = voice(key, game=voice("title"), channel=f"<#{table.place.channel}>")
    if not scene.table.open:
        heading += f" · {voice(f'status-{scene.table.status}')}"
    picture = [each.hand_picture() for each in scenes] if cards and pictures else []
    briefing = _briefing(scene) if len(own) < 2 else []
    text = fit([heading, *(cards or [voice("hand-empty")]), *briefing])
    return Screen(text, [_ways_back(scene)], picture)


def _cards(scene: Scene, *, labelled: bool) -> list[str]:
    presenter, seat = scene.presenter, scene.viewer
    label = (
        [f"**{presenter.symbol(scene.view, seat)} {scene.voice.seat(seat)}**"]
        if seat and labelled
        else []
    )
    return [*label, *presenter.hand(scene.voice, scene.view)]


def _briefing(scene: Scene) -> list[str]:
    """It stays under the hand for the whole game: taking it away would cost an edit."""
    presenter, seat = scene.presenter, scene.viewer
    if not (seat and scene.table.open):
        return []
    mine = scene.voice("hand-seat", symbol=presenter.symbol(scene.view, seat), number=seat)
    return ["", mine, *presenter.briefing(scene.voice, scene.view)]


def departed_screen(scene: Scene) -> Screen:
    """Replaces the hand of someone who no longer has the seat."""
    return Screen(scene.voice("hand-departed", game=scene.voice("title")))


def moved_screen(scene: Scene) -> Screen:
    channel = f"<#{scene.table.place.channel}>"
    return Screen(scene.voice("table-moved", game=scene.voice("title"), channel=channel))


def watching_screen(scene: Scene, user: int) -> Screen:
    daily = user in scene.table.digests
    label = scene.plain("button-every-turn" if daily else "button-digest")
    other_way = Button(label, controls.Digest(scene.table.id, not daily))
    return Screen(
        scene.voice("reply-watching-daily" if daily else "reply-watching"),
        [[other_way, scene.button(controls.Unwatch(scene.table.id))]],
    )


def call_screen(scene: Scene) -> Screen:
    return Screen(f"{headline(scene)}\n<#{scene.table.place.channel}>", [_ways_back(scene)])


def trouble_screen(scene: Scene) -> Screen:
    details = {"game": scene.voice("title"), "channel": f"<#{scene.table.place.channel}>"}
    text = scene.voice(f"trouble-{scene.table.trouble}", **details)
    return Screen(f"{text}\n{scene.voice('trouble-next')}", [_ways_back(scene)])


def watcher_screen(scene: Scene, public: Screen) -> Screen:
    stop = [scene.button(controls.Unwatch(scene.table.id))] * scene.table.open
    return replace(public, rows=[[*stop, _to_channel(scene)]])


def details_screen(scene: Scene, recap: Recap, *, shareable: bool) -> Screen:
    """`/board`: everything public. Its scene is a spectator's, so it can be shown to all."""
    presenter, voice = scene.presenter, scene.voice
    head = [headline(scene), *presenter.status(voice, scene.view), *legend(scene)]
    text = fit(head, scene.story(recap.turns.values()), presenter.details(voice, scene.view))
    buttons = [
        scene.button(controls.ShowLog(scene.table.id), "📜"),
        *[scene.button(controls.ShowToChannel(scene.table.id), "📣")] * shareable,
    ]
    return Screen(text, [buttons], [scene.board_picture(recap.recent)])


def log_screen(scene: Scene, turns: Mapping[int, Sequence[Event]], last: int) -> Screen:
    """As many whole turns as fit, ending with `last`."""
    lines: list[str] = []
    first = last + 1
    while first > max(0, last + 1 - LOG_TURNS):
        earlier = scene.story([turns.get(first - 1, ())])
        if lines and length("\n".join(earlier + lines)) > MAX_TEXT - 100:
            break
        lines, first = earlier + lines, first - 1
    table, voice = scene.table, scene.plain
    shown = {"first": first, "last": last, "total": table.turn}
    numbers = {name: max(1, scene.turn_number(turn)) for name, turn in shown.items()}
    heading = scene.voice("log-heading" if scene.turn_number(last) else "log-opening", **numbers)
    paging = []
    if first > 0:
        paging.append(Button(voice("button-earlier"), controls.ShowLog(table.id, first - 1), "◀️"))
    if last < table.turn:
        paging.append(Button(voice("button-latest"), controls.ShowLog(table.id, table.turn), "⏭️"))
    return Screen(fit([heading], lines), [paging])
