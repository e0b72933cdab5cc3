"""The private panel: the board, my hand and my legal moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain

from bot import controls
from bot.controls import encode
from bot.screens.advance import advance_lines, offer_buttons, other_seats, talk_button
from bot.screens.board import board_screen, consent_buttons, plan_buttons, plan_lines
from bot.screens.choices import Choices, Picker, has_lock
from bot.screens.scene import Scene, link, timestamp
from bot.screens.screen import MAX_ROWS, ROW_WIDTH, Button, Screen, fit, grid
from bot.screens.spelling import spell
from bot.screens.waiting import headline
from bot.tables import challenges, computers, plans
from bot.tables.history import by_turn, without_notes
from bot.tables.preferences import Preferences
from bot.tables.recap import Recap
from bot.tables.table import Status
from engines import Advice, DecisionKind, Event, Move, seen
from engines.core.moves import Seat, Words

_NOTES_AT_ONCE = 2


def move_picker(scene: Scene, seat: Seat) -> Picker:
    match = scene.match
    stamp = scene.stamp(seat)

    def playing(words: Words) -> controls.Control:
        passes = match.halt and words == match.halt.default
        return controls.Pass(*stamp) if passes else controls.MakeMove(*stamp, encode(words))

    return Picker(
        scene,
        match.state,
        seat,
        cache(partial(match.next_words, seat)),
        playing,
        lambda words, section: controls.Browse(*stamp, encode(words), section),
        answered_at_once=lambda words: computers.answers(match, Move(seat, words)),
        make_trip=lambda first, second: controls.MakeTrip(*stamp, encode(first), encode(second)),
    )


def panel_screen(
    scene: Scene,
    seat: Seat,
    recap: Recap,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    catch_up: bool = False,
    whole: bool = False,
    notes: Sequence[str] = (),
    other_tables: int = 0,
) -> Screen:
    """Its story starts at this seat's last move or, with `catch_up`, just after that move.

    An awaited player sees a close-up, unless they ask for the `whole` board. `other_tables` is how
    many others await them.
    """
    match, player = scene.match, scene.match.player(seat)
    last_moved = match.last_moved(seat)
    decision = match.asked().get(seat)
    picker = move_picker(scene, seat)
    choices = picker.choices(prefix, section, awaited=bool(decision) and not match.halt)
    rows = choices.rows
    if decision and decision.kind is DecisionKind.CONSENT:
        rows = [consent_buttons(scene, seat)]

    story: list[str] = []
    if choices.back is None:
        story = scene.story(_turns_since(scene, recap, last_moved + catch_up))
    head = [headline(scene), *remarks]
    is_new = last_moved <= player.since and not scene.table.branched_at
    if choices.back is None and is_new and scene.table.open:
        head += scene.presenter.briefing(scene.voice, scene.view)
    if player.wait and player.wait.overdue:
        head.append(scene.say("panel-overdue"))
    if story and catch_up:
        head.append(scene.say("panel-since" if last_moved else "panel-so-far"))
    ahead: list[str] = []
    if choices.back is None:
        posted = plans.posted(match)
        offers = [] if scene.table.alone else offer_buttons(scene, seat)
        extra = grid(plan_buttons(scene, posted) if decision else offers)
        extra = extra if len(rows) + len(extra) < MAX_ROWS else []
        offering = bool(extra) and not decision
        ahead = [*plan_lines(scene, posted), *advance_lines(scene, seat, offering=offering)]
        rows = [*extra, *rows]
        onward = [*_next_table(scene, other_tables), *other_seats(scene, seat)]
        onward = [*onward, *talk_button(scene, seat)][:ROW_WIDTH]
        rows += [onward] * (bool(onward) and len(rows) + 1 < MAX_ROWS)
    tail = [
        *(scene.voice("panel-note", note=scene.voice(f"first-{key}")) for key in notes),
        *position_lines(scene, seat),
        *ahead,
        *choices.prompt,
        *lock_lines(scene, replace(choices, rows=rows)),
    ]
    zoom = [close_up_button(scene, picker, prefix, section, whole=whole)] * bool(decision)
    steer = steering(scene, picker, choices)
    tools = [*steer, *zoom] if steer else _tools(scene, seat, zoom)
    focus = seat if decision and not whole else None
    picture = scene.board_picture(recap.recent, choices.marks, focus=focus)
    return Screen(fit(head, story, tail), [*rows, tools], [picture])


def _next_table(scene: Scene, count: int) -> list[Button]:
    label = scene.plain("button-next-table", count=count)
    return [Button(label, controls.NextTable(scene.table.id), "🔔", "primary")] * bool(count)


def whereabouts(scene: Scene) -> list[str]:
    """Which table this is, for a panel that doesn't stand in its channel."""
    table = scene.table
    where = "" if table.alone else link(table)
    if table.challenge:
        key = "challenge-tag-open" if challenges.is_sealed(scene.match) else "challenge-tag-closed"
        where = scene.voice(key, when=timestamp(challenges.closes_at(table.challenge.week)))
    elif table.branched_at:
        where = scene.voice("branch-tag")
    parts = [*filter(None, (scene.table_name, where))]
    return ["-# " + " · ".join(parts)] * bool(parts)


def needed_screen(scene: Scene, recap: Recap) -> Screen:
    """The board, for a player whom the table needs for something besides a move."""
    board = board_screen(scene, recap)
    return replace(board, text=fit([*whereabouts(scene), board.text]))


def _turns_since(scene: Scene, recap: Recap, version: int) -> list[list[Event]]:
    entries = [entry for entry in recap.entries if entry.version >= version]
    turns = by_turn(scene.match.game, scene.table, entries).items()
    # A branch's first entry holds the whole game so far.
    return [events for turn, events in turns if turn >= scene.table.branched_at - 1]


def unmet(scene: Scene, seat: Seat, recap: Recap, preferences: Preferences) -> list[str]:
    """The things since a seat's last move that its player has never had a note on."""
    if not preferences.notes:
        return []
    turns = _turns_since(scene, recap, scene.match.last_moved(seat))
    events = seen(without_notes(chain.from_iterable(turns)), seat)
    met = preferences.met.get(scene.table.game, ())
    firsts = dict.fromkeys(scene.presenter.firsts(scene.voice, events))
    return [key for key in firsts if key not in met][:_NOTES_AT_ONCE]


def position_lines(scene: Scene, seat: Seat) -> list[str]:
    """How the game stands, which seat is the reader's, and what they hold."""
    presenter, voice, view = scene.presenter, scene.voice, scene.view
    mine = voice(
        "panel-seat",
        symbol=presenter.symbol(view, seat),
        number=seat,
        legend=presenter.legend(voice, view, seat),
    )
    lines = [*presenter.status(voice, view), mine, *presenter.hand(voice, view)]
    for other in scene.table.held_with(seat):
        if other != seat and (cards := presenter.holding(voice, scene.as_seat(other).view)):
            lines.append(f"-# {presenter.symbol(view, other)} {voice.seat(other)} · {cards}")
    return lines


def lock_lines(scene: Scene, choices: Choices) -> list[str]:
    return [scene.say("panel-lock")] * has_lock([*choices.rows, [*filter(None, [choices.done])]])


def close_up_button(
    scene: Scene, picker: Picker, prefix: Words, section: int, *, whole: bool
) -> Button:
    """To the same screen, with the other picture."""
    control = replace(picker.browse(prefix, section), whole=not whole)  # type: ignore[type-var]
    key, icon = ("button-close-up", "🔍") if whole else ("button-whole-board", "🗺️")
    return Button(scene.plain(key), control, icon)


def steering(scene: Scene, picker: Picker, choices: Choices) -> list[Button]:
    buttons = [] if choices.back is None else [scene.back(picker.browse(choices.back, 0))]
    return [*filter(None, [choices.done]), *buttons]


def _tools(scene: Scene, seat: Seat, zoom: Sequence[Button]) -> list[Button]:
    match = scene.match
    if scene.table.status is not Status.PLAYING:
        more = [scene.button(controls.More(scene.table.id), "⚙️")] * scene.table.open
        return [scene.button(controls.ShowBoard(scene.table.id), "🌐"), *more]
    awaited, stamp = seat in match.asked(), scene.stamp(seat)
    tools = []
    if awaited and match.halt:
        tools.append(scene.button(controls.Pass(*stamp), style="success"))
    if not awaited:
        tools.append(scene.button(controls.Refresh(scene.table.id), "🔄"))
    if match.can_undo(seat):
        tools.append(scene.button(controls.Undo(*stamp), "↩️"))
    tools += zoom
    if awaited and scene.table.hints:
        tools.append(scene.button(controls.Hint(*stamp), "💡"))
    if plans.active_seat(match) and len(scene.table.persons) > 1:
        tools.append(scene.button(controls.OpenPlan(scene.table.id), "🧭"))
    return [*tools[: ROW_WIDTH - 1], scene.button(controls.More(scene.table.id), "⚙️")]


def hint_screen(scene: Scene, seat: Seat, recap: Recap, advice: Advice | None) -> Screen:
    picker = move_picker(scene, seat)
    back = scene.back(picker.browse((), 0))
    if advice is None:
        text = scene.say("hint-pass")
        follow = scene.button(controls.Pass(*scene.stamp(seat)), style="success")
        marks = []
    else:
        move = spell(scene, scene.match.state, Move(seat, advice.words), markdown=True)
        text = scene.voice("hint", move=move, reason=scene.voice.say(advice.reason))
        follow, cost = picker.confirming(advice.words)
        text = "\n".join([text, *cost])
        marks = [*filter(None, [scene.match.state.describe(seat, advice.words).mark])]
    lines = [headline(scene), text, *[scene.say("panel-lock")] * has_lock([[follow]])]
    picture = scene.board_picture(recap.recent, marks, focus=seat)
    return Screen(fit(lines), [[follow, back]], [picture])
