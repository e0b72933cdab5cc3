"""The message that tells the channel how the game stands. It holds only what is public."""

from bot import controls
from bot.controls import encode
from bot.screens.scene import Scene
from bot.screens.screen import Button, Row, Screen, fit, grid
from bot.screens.spelling import spell
from bot.screens.waiting import headline, votes_to_end
from bot.tables import clocks, plans
from bot.tables.recap import Recap
from bot.tables.table import Status
from engines import DecisionKind
from engines.core.moves import Seat

_FOR_THE_OVERDUE = (controls.KeepWaiting, controls.Cover, controls.OpenSeat)


def board_screen(scene: Scene, recap: Recap, *, pictures: bool = True) -> Screen:
    """Without `pictures`, the board is spelt out instead."""
    presenter, voice = scene.presenter, scene.voice
    plan = plans.posted(scene.match)
    tail = [*presenter.status(voice, scene.view), *legend(scene), *_notices(scene)]
    if plan and scene.table.plan:
        heading = scene.say("plan-posted", seat=scene.table.plan.author)
        tail.append(f"{heading} {spell_plan(scene, plan)}")
    if not pictures:
        tail += presenter.details(voice, scene.view)
    picture = scene.board_picture(recap.recent, plan=plan.events if plan else ())
    text = fit([headline(scene, mentions=True)], scene.story(recap.turns.values()), tail)
    return Screen(text, _rows(scene, planned=plan is not None), [picture] * pictures)


def legend(scene: Scene) -> list[str]:
    presenter, voice, view = scene.presenter, scene.voice, scene.view
    return [
        f"{presenter.symbol(view, seat)} {seat} **{voice.seat(seat)}** · "
        + presenter.legend(voice, view, seat)
        for seat in scene.table.seats
    ]


def spell_plan(scene: Scene, plan: plans.Rehearsal) -> str:
    moves = (spell(scene, state, move, markdown=True) for state, move in plan.steps)
    return " ".join(f"{chr(ord('①') + index)} {move}" for index, move in enumerate(moves))


def _notices(scene: Scene) -> list[str]:
    table, match = scene.table, scene.match
    lines = []
    if table.notice:
        lines.append(scene.say(f"notice-{table.notice.key}", seat=table.notice.seat))
    if table.status is Status.PLAYING and (halt := match.halt) and halt.private:
        lines.append(scene.say("table-private-halt"))
    for seat in _overdue(scene):
        lines.append(scene.say("table-overdue", seat=seat))
    return lines + votes_to_end(scene)


def _overdue(scene: Scene) -> list[Seat]:
    return [seat for seat in clocks.absent(scene.match) if not scene.match.player(seat).vacant]


def _rows(scene: Scene, *, planned: bool) -> list[Row]:
    table = scene.table
    usual = [
        scene.button(controls.OpenPanel(table.id), "🎲", style="primary"),
        scene.button(controls.ShowHand(table.id), "🃏"),
        scene.button(controls.ShowRules(table.id), "📖"),
        scene.button(controls.ShowBoard(table.id), "🌐"),
        scene.button(controls.Watch(table.id), "👀"),
    ]
    special = _answers(scene)
    if table.status is Status.PAUSED:
        special.append(scene.button(controls.Resume(table.id), style="success"))
    if planned and table.plan:
        special.append(
            scene.button(controls.PlayPlan(table.id, table.plan.number), "🧭", style="success")
        )
    if any(player.wants_end for player in table.players):
        special += [
            scene.button(controls.VoteToEnd(table.id), style="danger"),
            scene.button(controls.PlayOn(table.id)),
        ]
    # One seat at a time keeps the buttons few; the next shows once this one is dealt with.
    for seat in _overdue(scene)[:1]:
        special += [scene.button(kind(table.id, seat)) for kind in _FOR_THE_OVERDUE]
    for seat in [seat for seat, player in table.seats.items() if player.vacant][:1]:
        special += [
            scene.button(controls.Sit(table.id, seat), style="success"),
            scene.button(controls.ShowSeats(table.id), "🤖"),
        ]
    for seat in [s for s in clocks.absent(scene.match) if s not in _overdue(scene)][:1]:
        special.append(scene.button(controls.Cover(table.id, seat)))
    return [*grid(special), usual]


def _answers(scene: Scene) -> list[Button]:
    """Consent can be given from the channel, if the request itself is public."""
    for seat, decision in scene.match.asked().items():
        if decision.kind is DecisionKind.CONSENT and not decision.private:
            return consent_buttons(scene, seat) if scene.match.player(seat).person else []
    return []


def consent_buttons(scene: Scene, seat: Seat) -> list[Button]:
    stamp = scene.stamp(seat)
    yes, no = (controls.MakeMove(*stamp, encode([word])) for word in ("accept", "decline"))
    return [
        Button(scene.plain.name("accept"), yes, style="success"),
        Button(scene.plain.name("decline"), no, style="danger"),
        scene.button(controls.AcceptAlways(*stamp)),
    ]
