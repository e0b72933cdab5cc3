"""The private panel: the board, my hand and my legal moves."""

from collections.abc import Sequence
from functools import cache, partial

from bot import controls
from bot.controls import encode
from bot.screens.advance import advance_lines, offer_buttons
from bot.screens.board import consent_buttons, plan_buttons, plan_lines
from bot.screens.choices import Choices, Picker, has_lock
from bot.screens.scene import Scene
from bot.screens.screen import MAX_ROWS, ROW_WIDTH, Button, Screen, fit, grid
from bot.screens.spelling import spell
from bot.screens.waiting import headline
from bot.tables import plans
from bot.tables.history import by_turn
from bot.tables.recap import Recap
from bot.tables.table import Status
from engines import Advice, DecisionKind, Move
from engines.core.moves import Seat, Words


def move_picker(scene: Scene, seat: Seat) -> Picker:
    match = scene.match
    stamp = scene.stamp(seat)
    return Picker(
        scene,
        match.state,
        seat,
        cache(partial(match.next_words, seat)),
        lambda words: controls.MakeMove(*stamp, encode(words)),
        lambda words, section: controls.Browse(*stamp, encode(words), section),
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
) -> Screen:
    """Its story starts at this seat's last move or, with `catch_up`, just after that move."""
    match, player = scene.match, scene.match.player(seat)
    decision = match.asked().get(seat)
    picker = move_picker(scene, seat)
    choices = picker.choices(prefix, section, awaited=bool(decision) and not match.halt)
    rows = choices.rows
    if decision and decision.kind is DecisionKind.CONSENT:
        rows = [consent_buttons(scene, seat)]

    story: list[str] = []
    if choices.back is None:
        entries = [e for e in recap.entries if e.version >= player.last_moved + catch_up]
        story = scene.story(by_turn(match.game, match.table, entries).values())
    head = [headline(scene), *remarks]
    if player.wait and player.wait.overdue:
        head.append(scene.say("panel-overdue"))
    if story and catch_up:
        head.append(scene.say("panel-since" if player.last_moved else "panel-so-far"))
    ahead: list[str] = []
    if choices.back is None:
        posted = plans.posted(match)
        extra = grid(plan_buttons(scene, posted) if decision else offer_buttons(scene, seat))
        extra = extra if len(rows) + len(extra) < MAX_ROWS else []
        offering = bool(extra) and not decision
        ahead = [*plan_lines(scene, posted), *advance_lines(scene, seat, offering=offering)]
        rows = [*extra, *rows]
    tail = [
        *scene.presenter.status(scene.voice, scene.view),
        *scene.presenter.hand(scene.voice, scene.view),
        *ahead,
        *choices.prompt,
        *[scene.say("panel-lock")] * has_lock([*rows, [choices.done] if choices.done else []]),
    ]
    tools = steering(scene, picker, choices) or _tools(scene, seat)
    picture = scene.board_picture(recap.recent, choices.marks)
    return Screen(fit(head, story, tail), [*rows, tools], [picture])


def steering(scene: Scene, picker: Picker, choices: Choices) -> list[Button]:
    buttons = [] if choices.back is None else [scene.back(picker.browse(choices.back, 0))]
    return [*filter(None, [choices.done]), *buttons]


def _tools(scene: Scene, seat: Seat) -> list[Button]:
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
    if match.undoer == seat:
        tools.append(scene.button(controls.Undo(*stamp), "↩️"))
    if awaited and scene.table.hints:
        tools.append(scene.button(controls.Hint(*stamp), "💡"))
    if plans.active_seat(match) and len(scene.table.people) > 1:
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
        follow = picker.playing(advice.words)
        marks = [*filter(None, [scene.match.state.describe(seat, advice.words).mark])]
    lines = [headline(scene), text, *[scene.say("panel-lock")] * has_lock([[follow]])]
    return Screen(fit(lines), [[follow, back]], [scene.board_picture(recap.recent, marks)])
