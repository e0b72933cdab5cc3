"""What a player has settled in advance at one table, and what they still could."""

from functools import partial
from typing import get_args

from bot import controls
from bot.controls import encode
from bot.screens.choices import LOCK
from bot.screens.scene import Scene
from bot.screens.screen import MAX_ROWS, MENU_SIZE, Button, Menu, Row, Screen, chunks, fit, grid
from bot.screens.spelling import spell_in_order, spell_written
from bot.tables import advance, plans, talk
from bot.tables.offers import offers
from bot.tables.player import Stops
from bot.tables.written import PLAN, QUEUE, Afterwards, Choice, Dropped
from engines import Seat, Standing

_ROWS = MAX_ROWS - 1
"""The last row has Back."""
_AFTERWARDS: tuple[Afterwards, ...] = ("ask", "random", "again")


def switch(label: str, control: controls.Control, on: bool) -> Button:
    return Button(label, control, "✅" if on else "⬜")


def consent_covers(scene: Scene) -> str:
    return scene.voice("consent-covers" if scene.voice.has("consent-covers") else "consent-any")


def _standing_button(scene: Scene, verb: str) -> Button:
    label = scene.plain("button-standing", verb=scene.plain(f"standing-{verb}-name"))
    return Button(label, controls.ShowStanding(scene.table.id, verb), "⏩")


def _queue_button(scene: Scene) -> Button:
    return Button(scene.plain("button-queue"), controls.OpenPlan(scene.table.id, True), "⏩")


def offer_buttons(scene: Scene, seat: Seat) -> list[Button]:
    offered, table = offers(scene.match, seat), scene.table.id
    return [
        *[_queue_button(scene)] * offered.queue,
        *(_standing_button(scene, verb) for verb in offered.standing),
        *[scene.button(controls.ShowEvents(table), "⏩")] * offered.events,
        *[scene.button(controls.Consents(table, True), "⏩")] * offered.consent,
    ]


def advance_lines(scene: Scene, seat: Seat, *, offering: bool) -> list[str]:
    """For the panel: what was dropped and why, what is set, and the offer of more."""
    dropped = scene.match.player(seat).dropped
    lines = []
    if dropped:
        standing = advance.offered(scene.match, seat, dropped.move.words[0])
        lines.append(
            _why(scene, "dropped-all" if standing and standing.ranked else "dropped", dropped)
        )
    lines += _set_lines(scene, seat)
    if offering and not scene.table.pace.live:
        lines.append(scene.voice("offer-heading"))
    return lines


def _why(scene: Scene, key: str, dropped: Dropped) -> str:
    return scene.voice(key, move=spell_written(scene, dropped.move), why=dropped.why)


def _set_lines(scene: Scene, seat: Seat) -> list[str]:
    match, ahead, lines = scene.match, scene.match.player(seat).ahead, []
    if (queue := ahead.get(QUEUE)) and queue.left:
        lines.append(scene.voice("queue-set", moves=spell_in_order(scene, queue.left)))
        if (rehearsal := plans.queued(match, seat)) and rehearsal.misfit:
            lines.append(_why(scene, "queue-misfit", rehearsal.misfit))
    for standing in match.state.standing(seat):
        if choice := ahead.get(standing.verb):
            name = scene.voice(f"standing-{standing.verb}-name")
            names = _names(scene, standing, choice)
            lines.append(scene.voice("standing-line", verb=name, choice=names))
    for card in match.state.interruptions(seat):
        if card in ahead:
            lines.append(scene.voice("event-set", card=scene.voice.name(card)))
    return lines


def _names(scene: Scene, standing: Standing, choice: Choice) -> str:
    names = (scene.voice.name(move.words[-1]) for move in choice.moves)
    return " → ".join(names) or scene.voice("standing-random" if standing.words else "standing-on")


def talk_button(scene: Scene, seat: Seat) -> list[Button]:
    return [scene.button(controls.ShowTalk(scene.table.id), "💬")] * talk.is_possible(
        scene.match, seat
    )


def other_seats(scene: Scene, seat: Seat) -> list[Button]:
    """To the panel of each other seat that this one's player has."""
    label = partial(scene.plain, "button-turn-to")
    return [
        Button(label(number=other), controls.TurnTo(scene.table.id, other), "🪑")
        for other in scene.table.held_with(seat)
        if other != seat
    ]


def options_screen(scene: Scene, seat: Seat) -> Screen:
    match, player, voice, table = scene.match, scene.match.player(seat), scene.plain, scene.table.id
    lines = [scene.say("options-heading"), *_set_lines(scene, seat)]
    buttons = [_queue_button(scene)] * plans.can_queue(match, seat)
    for key in (QUEUE, PLAN):
        if key in player.ahead:
            label = voice("button-withdraw-queue" if key == QUEUE else "button-withdraw-plan")
            buttons.append(Button(label, controls.Withdraw(table, key == QUEUE), "🗑️"))
    buttons += [_standing_button(scene, each.verb) for each in match.state.standing(seat)]
    if match.state.interruptions(seat):
        buttons.append(scene.button(controls.ShowEvents(table), "⏩"))
    if match.game.interrupts:
        lines.append(f"-# {consent_covers(scene)}")
        flags = {
            controls.StopOnce: player.stop_once,
            controls.Consents: advance.consents(match, seat),
        }
        if match.preferences_of(seat).always_consents:  # Then only `/settings` can turn it off.
            del flags[controls.Consents]
        for kind, on in flags.items():
            buttons.append(switch(voice(f"button-{kind.action}"), kind(table, not on), on))
    look = [
        scene.button(controls.ShowLog(table), "📜"),
        scene.button(controls.ShowRules(table), "📖"),
        *[scene.button(controls.AskToEnd(table), "🏳️")] * scene.table.alone,
    ]
    return Screen(
        fit(lines),
        [
            *grid([*buttons, *talk_button(scene, seat)]),
            other_seats(scene, seat),
            [*look, scene.back()],
        ],
    )


def standing_screen(scene: Scene, seat: Seat, standing: Standing) -> Screen:
    if advance.asked_now(scene.match, seat, standing.verb):
        return _asked_now(scene, seat, standing.verb)
    choice = scene.match.player(seat).ahead.get(standing.verb)
    voice, stamp = scene.plain, (scene.table.id, standing.verb)
    chosen = [move.words[-1] for move in choice.moves] if choice else []
    left = [word for word in dict.fromkeys(standing.words) if word not in chosen]
    options = [Button(voice.name(w), controls.AddStanding(*stamp, encode([w]))) for w in left]
    lines = [scene.say(f"standing-{standing.verb}")]
    if choice:
        lines.append(scene.voice("standing-set", choice=_names(scene, standing, choice)))
    else:
        lines.append(scene.say("standing-unset"))
    rows: list[Row]
    if standing.ranked:
        rows = [Menu(voice("standing-next"), part) for part in chunks(options, MENU_SIZE)]
    elif choice and chosen:
        lines += [scene.voice("standing-second")] * (len(chosen) == 1)
        lines += [scene.voice("standing-repeats")] * (choice.afterwards == "again")
        rows = [*grid(options * (len(chosen) == 1))[: _ROWS - 1], _afterwards(scene, stamp, choice)]
    else:
        key, icon = ("standing-random", "🎲") if standing.words else ("button-turn-on", "⏩")
        unnamed = Button(voice(key), controls.RandomStanding(*stamp), icon)
        rows = grid([*options, *[unnamed] * (choice is None)])
    clear = Button(voice("button-clear"), controls.ClearStanding(*stamp))
    return Screen(fit(lines), [*rows[:_ROWS], [*[clear] * (choice is not None), scene.back()]])


def _afterwards(scene: Scene, stamp: tuple[int, str], choice: Choice) -> Menu:
    options = [
        Button(
            scene.plain(f"afterwards-{each}"),
            controls.SetAfterwards(*stamp, each),
            selected=each == choice.afterwards,
        )
        for each in _AFTERWARDS
    ]
    return Menu(options[0].label, options)


def _asked_now(scene: Scene, seat: Seat, verb: str) -> Screen:
    """Whatever is tapped now is the move itself, and must look like it."""
    words = scene.match.next_words(seat, (verb,))[0]
    answers = [[verb, word] for word in words] or [[verb]]
    moves = [
        Button(LOCK + scene.plain.name(w[-1]), controls.MakeMove(*scene.stamp(seat), encode(w)))
        for w in answers
    ]
    text = fit([scene.voice("standing-now"), scene.voice("panel-lock")])
    return Screen(text, [*grid(moves)[:_ROWS], [scene.back()]])


def events_screen(scene: Scene, seat: Seat) -> Screen:
    """A menu for each card. If they don't all fit, those not yet decided come first."""
    match, player, table = scene.match, scene.match.player(seat), scene.table.id
    cards = match.state.interruptions(seat)
    shown = sorted(cards, key=lambda card: card in player.stops or card in player.ahead)[:_ROWS]
    menus: list[Row] = []
    for card in (card for card in cards if card in shown):
        name, whens = scene.plain.name(card), list[advance.When](get_args(Stops))
        if advance.playable_unseen(match, seat, card):
            whens.append("play")
        options = [
            Button(
                scene.plain(f"when-{when}", card=name),
                controls.SetWhen(table, encode([card]), when),
                selected=when == advance.when(match, seat, card),
            )
            for when in whens
        ]
        menus.append(Menu(name, options))
    keep = [scene.button(controls.KeepEvents(table))] * bool(cards)
    return Screen(scene.voice("events-heading"), [*menus, [*keep, scene.back()]])
