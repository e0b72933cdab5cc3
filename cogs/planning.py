"""Thinking ahead: plans for the active turn, stops, standing consent and standing answers."""

from functools import partial

from bot.screens.controls import Control, decode
from bot.screens.panel import plan_picker, plan_screen
from bot.screens.seat_options import options_screen, standing_screen
from bot.tables import plans, play
from bot.tables.match import Match, deny
from cogs.playing import act, show_panel
from cogs.routing import ControlHandler
from cogs.visit import Visit
from engines import Standing
from engines.core.moves import Words


def _planned_words(visit: Visit, match: Match, click: Control) -> Words:
    draft = plans.draft(match, match.seat_of(visit.user))
    if click.number(1) != len(draft.steps):
        deny("stale")
    return decode(click.text(2), plan_picker(visit.scene(match), draft).next_words)


async def _plan(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    place = (_planned_words(visit, match, click), click.number(3)) if click.text(1) else ((), 0)
    await visit.show(plan_screen(visit.scene(match), match.seat_of(visit.user), *place))


async def _change_plan(visit: Visit, click: Control) -> None:
    def change(match: Match) -> None:
        seat = match.seat_of(visit.user)
        words = _planned_words(visit, match, click)
        if click.action == "plan-add":
            plans.extend_draft(match, seat, words)
        else:
            del match.player(seat).draft[-1:]

    match = await visit.change(await visit.table(click.number(0)), change)
    await visit.show(plan_screen(visit.scene(match), match.seat_of(visit.user)))


async def _post_plan(visit: Visit, click: Control) -> None:
    match = await visit.table(click.number(0))
    match = await visit.change(match, lambda m: plans.post(m, m.seat_of(visit.user)))
    await show_panel(visit, match, remarks=[visit.voice("plan-sent")])


async def _play_plan(visit: Visit, click: Control) -> None:
    def change(match: Match) -> None:
        plans.play_posted(match, match.seat_of(visit.user), click.number(1))

    match = await visit.table(click.number(0))
    await act(visit, match, partial(visit.change, match, change))


async def _options(visit: Visit, click: Control) -> None:
    def flip(match: Match) -> None:
        player = match.player(match.seat_of(visit.user))
        if click.action == "stop-once":
            player.stop_once = bool(click.number(1))
        else:
            player.always_consents = bool(click.number(1))

    match = await visit.table(click.number(0))
    if click.action != "more":
        match = await visit.change(match, flip)
    await visit.show(options_screen(visit.scene(match), match.seat_of(visit.user)))


async def _standing(visit: Visit, click: Control) -> None:
    def offered(match: Match) -> Standing | None:
        everything = match.state.standing(match.seat_of(visit.user))
        return next((standing for standing in everything if standing.verb == click.text(1)), None)

    def change(match: Match) -> None:
        standing, seat = offered(match) or deny("stale"), match.seat_of(visit.user)
        words = decode(click.text(3), lambda _: (standing.words, False))
        if standing.ranked:
            words = (*dict.fromkeys((*match.player(seat).standing.get(standing.verb, ()), *words)),)
        play.set_standing(match, seat, standing.verb, None if click.text(2) == "clear" else words)

    match = await visit.table(click.number(0))
    if click.text(2):
        match = await visit.change(match, change)
    if standing := offered(match):
        await visit.show(standing_screen(visit.scene(match), match.seat_of(visit.user), standing))
    else:
        await show_panel(visit, match)


CONTROLS: dict[str, ControlHandler] = {
    "plan": _plan,
    "plan-add": _change_plan,
    "plan-drop": _change_plan,
    "plan-post": _post_plan,
    "plan-play": _play_plan,
    "more": _options,
    "stop-once": _options,
    "consents": _options,
    "standing": _standing,
}
