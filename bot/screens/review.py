"""A finished game's review: how each side's chance went, and the moments that moved it."""

from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, takewhile

from bot import controls
from bot.screens.drawings import ChancesDrawing
from bot.screens.scene import Scene
from bot.screens.screen import Button, Picture, Screen, digest, fit
from bot.screens.spelling import spell_in_order, spell_written, with_number
from bot.tables.history import Entry, by_turn, of_turns
from bot.tables.retracing import Ply, plies
from bot.tables.review import PARTS, Moment, Point, Review
from engines import Event, Move, Phrase, TurnBegan, seen
from engines.core.chances import Side
from engines.core.hindsight import NOTABLE

_LETTERS = "ABCDE"
"""Not numbers, which the seats have."""
_ICONS = {"luck": "🎲", "good": "🌟", "mistake": "💡", "lapse": "🤖"}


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
        f"-# {voice('review-look-closer' if moments else 'review-no-moments')}",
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
    if moment.kind == "luck":
        key = (
            f"review-{'lucky' if moment.change > 0 else 'unlucky'}{'' if moment.side else '-team'}"
        )
    else:
        key = f"review-{moment.kind}"
    seat = moment.side if moment.kind == "luck" and moment.side else moment.seat
    what = voice(key, seat=scene.voice_at(moment.version).seat(seat), points=_points(moment))
    return f"**{letter}** {_ICONS[moment.kind]} **{when}** · {what}"


def _points(moment: Moment) -> int:
    return max(1, round(abs(moment.change) * 100))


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
    if moment.kind == "luck":
        lead, story, picture = _luck(scene, review, moment, entries)
        basis = [scene.voice("review-luck-basis")]
    else:
        lead, story = _choice_lead(scene, moment), [*_steps(scene, moment)]
        story += _luck_besides(scene, review, moment)
        picture = _choice_picture(scene, moment, ply)
        drawn = f"review-drawn-as-{'plan' if scene.match.game.cooperative else 'played'}"
        basis = [scene.voice(drawn), scene.voice("review-choice-basis")]
    head = [_headline(scene, _LETTERS[place], moment), *lead]
    small_print = [f"-# {line}" for line in (*basis, scene.voice("review-play-from"))]
    steps = [
        Button(scene.plain(f"button-{name}"), controls.ShowMoment(table, moments[to].turn), emoji)
        for name, to, emoji in (("previous", place - 1, "◀️"), ("next", place + 1, "▶️"))
        if 0 <= to < len(moments)
    ]
    rows = [
        [*steps, scene.button(controls.ShowReview(table), "📈")],
        [scene.button(controls.PlayFrom(table, moment.turn), "🎲", "primary")],
    ]
    return Screen(fit(head, story, small_print), rows, [picture])


def _luck(
    scene: Scene, review: Review, moment: Moment, entries: Sequence[Entry]
) -> tuple[list[str], list[str], Picture]:
    """What a turn turns up as it begins, such as a tile, is the last turn's luck. Talk is not."""
    match = scene.match
    before, after = [point for point in review.points if point.turn >= moment.turn][:2]
    turns = by_turn(match.game, scene.table, of_turns(entries, moment.turn, after.turn - 1))
    told = [events for turn, events in turns.items() if moment.turn <= turn < after.turn]
    later = (ply for ply in plies(match, entries, moment.version) if ply.turn >= after.turn)
    if following := next(later, None):
        began = max(n for n, event in enumerate(following.events) if isinstance(event, TurnBegan))
        told.append([*filterfalse(match.game.speaker, following.events[began:])])
    view = (following or match).state.view(None)
    picture = scene.board_picture(chain(*told), view=view)
    return _swing(scene, moment, before, after), scene.story(told), picture


def _swing(scene: Scene, moment: Moment, before: Point, after: Point) -> list[str]:
    was, now = (round(100 * dict(point.chances)[moment.side]) for point in (before, after))
    points = _points(moment)
    if was - now - points >= 100 * NOTABLE:  # The rest of the fall would point at a mistake.
        return []
    whose = scene.voice_at(moment.version).seat(moment.side or moment.seat)
    key = "review-swing" if moment.side else "review-swing-team"
    share = [scene.voice("review-luck-share", points=points)] * (points < abs(now - was))
    return [scene.voice(key, seat=whose, was=was, now=now), *share]


def _luck_besides(scene: Scene, review: Review, choice: Moment) -> list[str]:
    """A turn is one moment at most, so a choice must not seem to have made its whole swing."""
    return [
        scene.voice(f"review-{'lucky' if each.change > 0 else 'unlucky'}-too", points=_points(each))
        for each in review.moments
        if (each.kind, each.turn, each.side) == ("luck", choice.turn, choice.side)
        and abs(each.change) >= NOTABLE
    ]


def _choice_lead(scene: Scene, moment: Moment) -> list[str]:
    """A reason speaks to its player, who is named unless that is sure to be the reader."""
    voice, seat = scene.voice, scene.voice_at(moment.version).seat(moment.seat)
    if not moment.better:
        return [voice("review-good-steps", seat=seat)]
    played = voice("review-played", moves=spell_in_order(scene, moment.played))
    better = "review-better" if moment.kind == "mistake" else "review-better-for"
    return [played, voice(better, seat=seat)]


def _steps(scene: Scene, moment: Moment) -> Iterator[str]:
    """Each move with its reason under it, unless that has been given already."""
    moves, given = moment.better or moment.played, set[str]()
    reasons = dict(enumerate(moment.reasons, 1))
    for number, move in enumerate(moves, 1):
        yield with_number(number, spell_written(scene, move))
        # Ending the turn needs no reason, unless it is all that there is.
        if (why := reasons.get(number)) and not (given and why.key == "advice-end"):
            said = scene.voice.say(Phrase(why.key, **why.details))
            yield from [f"- {said}"] * (said not in given)
            given.add(said)


def _choice_picture(scene: Scene, moment: Moment, ply: Ply) -> Picture:
    """A cooperative game draws the moves as a plan. The others show them as just played."""
    state, steps, marks = ply.state, list[list[Event]](), []
    for written in moment.better or moment.played:
        move, words = Move(moment.seat, written.words), written.words
        if len(words) == 1 and not state.can_undo(move):  # It only ends the turn.
            break
        marks += [state.describe(move.seat, words[: n + 1]).mark for n in range(len(words))]
        state, happened = state.apply_agreed(move)
        steps.append(seen(takewhile(lambda e: not isinstance(e, TurnBegan), happened), None))
    if scene.match.game.cooperative:
        return scene.board_picture((), plan=steps, view=ply.state.view(None), focus=moment.seat)
    places = [*dict.fromkeys(filter(None, marks))]
    return scene.board_picture(chain(*steps), places, view=state.view(None))
