"""A finished game's review: how each side's chance went, and the moments that moved it."""

from collections.abc import Sequence
from itertools import takewhile

from bot import controls
from bot.screens.drawings import ChancesDrawing
from bot.screens.scene import Scene
from bot.screens.screen import Button, Picture, Screen, digest, fit
from bot.screens.spelling import spell_in_order
from bot.tables.history import Entry, by_turn
from bot.tables.retracing import Ply
from bot.tables.review import PARTS, Moment, Review
from engines import Event, Move, Phrase, TurnBegan, seen
from engines.core.chances import Side

_LETTERS = "ABCDE"
"""Not numbers, which the seats have."""
_ICONS = {"luck": "🎲", "good": "🌟", "mistake": "💡"}


def progress_screen(scene: Scene, parts: int) -> Screen:
    bar = "▰" * parts + "▱" * (PARTS - parts)
    lines = [
        scene.voice("review-making" if parts else "review-waiting"),
        f"{bar} {parts / PARTS:.0%}",
    ]
    refresh = Button(scene.plain("button-refresh"), controls.ShowReview(scene.table.id), "🔄")
    return Screen(fit(lines), [[refresh]])


def overview_screen(scene: Scene, review: Review, moments: Sequence[Moment]) -> Screen:
    table, voice = scene.table.id, scene.voice
    lettered = dict(zip(_LETTERS, moments, strict=False))
    sides = [side for side, _ in review.points[0].chances]
    seats = [f"{scene.presenter.symbol(scene.view, s)} {s} {voice.seat(s)}" for s in sides if s]
    lines = [
        voice("review-heading", game=voice("title")),
        *(_headline(scene, letter, moment) for letter, moment in lettered.items()),
        *[" · ".join(seats)] * bool(seats),
        f"-# {voice('review-assumes')}",
    ]
    buttons = [
        Button(letter, controls.ShowMoment(table, moment.turn), _ICONS[moment.kind])
        for letter, moment in lettered.items()
    ]
    courses = {side: _course(scene, review, side) for side in sides}
    marks = {
        letter: (m.side, min(courses[m.side], key=lambda x: abs(x - scene.turn_number(m.turn))))
        for letter, m in lettered.items()
    }
    chart = ChancesDrawing(courses, marks, scene.plain("final-turns"))
    picture = Picture(f"chances-{digest(chart)}.png", scene.plain("alt-chances"), chart)
    rows = [buttons, [scene.button(controls.Replay(table), "🎞️")]]
    return Screen(fit(lines), rows, [picture])


def _course(scene: Scene, review: Review, side: Side) -> dict[int, float]:
    """By the number of turns played. Of those before the first turn, only the last is kept."""
    return {scene.turn_number(each.turn - 1): dict(each.chances)[side] for each in review.points}


def _headline(scene: Scene, letter: str, moment: Moment) -> str:
    voice, number = scene.voice, scene.turn_number(moment.turn)
    when = voice("replay-turn", turn=number) if number else voice("review-opening")
    points = max(1, round(abs(moment.change) * 100))
    if moment.kind == "luck":
        key = (
            f"review-{'lucky' if moment.change > 0 else 'unlucky'}{'' if moment.side else '-team'}"
        )
    else:
        key = f"review-{moment.kind}"
    seat = moment.side if moment.kind == "luck" and moment.side else moment.seat
    what = voice(key, seat=scene.voice_at(moment.version).seat(seat), points=points)
    return f"**{letter}** {_ICONS[moment.kind]} **{when}** · {what}"


def moment_screen(
    scene: Scene,
    review: Review,
    moments: Sequence[Moment],
    place: int,
    ply: Ply,
    entries: Sequence[Entry],
) -> Screen:
    """`ply` is the move that it begins with, and `entries` the whole game."""
    table, moment = scene.table.id, moments[place]
    head = [_headline(scene, _LETTERS[place], moment)]
    if moment.kind == "luck":
        story, tail, picture = _luck(scene, review, moment, entries)
    else:
        story, tail, picture = [], _choice_lines(scene, moment), _choice_picture(scene, moment, ply)
    steps = [
        Button(scene.plain(f"button-{name}"), controls.ShowMoment(table, moments[to].turn), emoji)
        for name, to, emoji in (("previous", place - 1, "◀️"), ("next", place + 1, "▶️"))
        if 0 <= to < len(moments)
    ]
    rows = [
        [*steps, scene.button(controls.ShowReview(table), "📈")],
        [scene.button(controls.PlayFrom(table, moment.turn), "🎲", "primary")],
    ]
    return Screen(
        fit(head, story, [*tail, f"-# {scene.voice('review-play-from')}"]), rows, [picture]
    )


def _luck(
    scene: Scene, review: Review, moment: Moment, entries: Sequence[Entry]
) -> tuple[list[str], list[str], Picture]:
    """What a turn turns up as it begins, such as a tile, is part of the last turn's luck."""
    match = scene.match
    before, after = [point for point in review.points if point.turn >= moment.turn][:2]
    was, now = (round(100 * dict(point.chances)[moment.side]) for point in (before, after))
    end = next((n for n, entry in enumerate(entries) if entry.turn >= after.turn), len(entries) - 1)
    turns = by_turn(match.game, scene.table, entries[: end + 1])
    told = [events for turn, events in turns.items() if turn >= moment.turn]
    view = match.state_at(entries[end]).view(None)
    picture = scene.board_picture([event for turn in told for event in turn], view=view)
    whose = scene.voice_at(moment.version).seat(moment.side or moment.seat)
    key = "review-swing" if moment.side else "review-swing-team"
    swing = scene.voice(key, seat=whose, was=was, now=now)
    return scene.story(told), [swing, f"-# {scene.voice('review-luck-basis')}"], picture


def _choice_lines(scene: Scene, moment: Moment) -> list[str]:
    voice = scene.voice
    lines = [voice("review-played", moves=spell_in_order(scene, moment.played))]
    if moment.better:
        lines.append(voice("review-better", moves=spell_in_order(scene, moment.better)))
    # Ending the turn needs no reason, unless it is all that there is.
    telling = [each for each in moment.reasons if each.key != "advice-end"] or moment.reasons
    whys = dict.fromkeys(voice.say(Phrase(each.key, **each.details)) for each in telling)
    # A reason speaks to its player, who may not be the reader.
    seat = scene.voice_at(moment.version).seat(moment.seat)
    lines += [voice(f"review-{moment.kind}-reasons", seat=seat), *(f"- {why}" for why in whys)]
    return [*lines, f"-# {voice(f'review-{moment.kind}-basis')}"]


def _choice_picture(scene: Scene, moment: Moment, ply: Ply) -> Picture:
    """A cooperative game draws the moves as a plan. The others show them as just played."""
    state, events, marks = ply.state, list[Event](), []
    for written in moment.better or moment.played:
        move, words = Move(moment.seat, written.words), written.words
        if len(words) == 1 and not state.can_undo(move):  # It only ends the turn.
            break
        marks += [state.describe(move.seat, words[: n + 1]).mark for n in range(len(words))]
        state, happened = state.apply_agreed(move)
        events += takewhile(lambda event: not isinstance(event, TurnBegan), happened)
    places = [*dict.fromkeys(filter(None, marks))]
    if scene.match.game.cooperative:
        view, plan = ply.state.view(None), seen(events, None)
        return scene.board_picture((), plan=plan, view=view, focus=moment.seat, in_sight=places)
    return scene.board_picture(events, places, view=state.view(None))
