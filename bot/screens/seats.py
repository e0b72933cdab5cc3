"""Who sits where: the lobby's order, open seats, and removing someone."""

from dataclasses import replace

from bot import controls
from bot.screens.lobby import own_seat_buttons, seat_lines
from bot.screens.scene import Scene
from bot.screens.screen import MAX_ROWS, Button, Menu, Row, Screen, fit
from bot.tables import holders, order
from bot.tables.match import deny
from engines import LEVELS, Level, Seat


def seats_screen(scene: Scene, *, with_mine: bool) -> Screen:
    """A newcomer may take an open seat. A player may give one, or their own, to the computer."""
    table, mine = scene.table, scene.viewer
    seats = [seat for seat, player in table.seats.items() if player.vacant]
    rows: list[Row]
    if mine:
        own = table.held_with(mine) * with_mine
        rows = [[*_to_computer(scene, seat), *_to_me(scene, seat)] for seat in (*seats, *own)]
    else:
        labels = {seat: scene.plain("button-sit-in", number=seat) for seat in seats}
        rows = [[Button(labels[s], controls.Sit(table.id, s), style="success")] for s in seats]
    if not rows:
        deny("no-open-seat")
    return Screen(scene.voice("reply-hand-over" if mine else "reply-open-seats"), rows[:MAX_ROWS])


def _to_me(scene: Scene, seat: Seat) -> list[Button]:
    label, control = (
        scene.plain("button-sit-too", number=seat),
        controls.SitToo(scene.table.id, seat),
    )
    possible = scene.match.game.cooperative and scene.match.player(seat).vacant
    return [Button(label, control, "🙋")] * possible


def _to_computer(scene: Scene, seat: Seat) -> list[Button]:
    voice = scene.plain
    return [
        Button(
            voice("button-hand-over", seat=voice.seat(seat), level=voice(f"level-{level}")),
            controls.HandOver(scene.table.id, seat, level),
            "🤖",
        )
        for level in LEVELS
    ]


def leaving_screen(scene: Scene, seat: Seat, computer: Level | None = None) -> Screen:
    """Asks whether to give up my seat, to a computer or to whoever comes, and says the price."""
    table, game = scene.table, scene.match.game
    if table.alone and not computer:
        return giving_up_screen(scene)
    lines = [scene.voice("reply-confirm-hand-over" if computer else "reply-confirm-leave")]
    competes = not game.cooperative and seat not in game.bystanders(table.options, len(table.seats))
    lines += [scene.voice("reply-leaving-loses")] * bool(competes and table.step)
    control = (
        controls.ConfirmHandOver(table.id, seat, computer) if computer else controls.Quit(table.id)
    )
    return Screen(fit(lines), [[scene.button(control, style="danger")]])


def giving_up_screen(scene: Scene) -> Screen:
    """Asks whether to end a game that is played alone."""
    table = scene.table
    confirm = Button(
        scene.plain("button-give-up" if table.challenge else "button-ask-end"),
        controls.VoteToEnd(table.id),
        style="danger",
    )
    key = "reply-confirm-give-up" if table.challenge else "reply-confirm-end-alone"
    return Screen(scene.voice(key, game=scene.voice("title")), [[confirm, scene.back()]])


def _each_player(scene: Scene, kind: type[controls.PlayerControl]) -> dict[Seat, Button]:
    table = scene.table
    return {
        seat: Button(scene.plain.seat(seat), kind(table.id, holders.mark_of(table, player)))
        for seat, player in table.seats.items()
    }


def order_screen(scene: Scene, *, may_remove: bool) -> Screen:
    table, voice = scene.table, scene.plain
    lines = [scene.voice("order-heading"), *seat_lines(scene)]
    rows: list[Row] = []
    if scene.viewer:
        later = [*_each_player(scene, controls.MoveUp).values()][1:]
        rows.append([Button(button.label, button.control, "⬆️") for button in later])
        for role in scene.match.game.bystanders(table.options, len(table.players)).values():
            everyone = [
                replace(button, selected=table.players[seat - 1].bystander)
                for seat, button in _each_player(scene, controls.ChooseBystander).items()
            ]
            rows.append(Menu(voice("order-bystander", role=voice.name(role)), everyone))
    by_hand = order.method(scene.match) == "set" or any(p.bystander for p in table.players)
    reset = [scene.button(controls.ResetOrder(table.id), "🔀")] * bool(scene.viewer and by_hand)
    remove = [scene.button(controls.ShowRemovable(table.id))] * may_remove
    unbar = [scene.button(controls.Unbar(table.id))] * (may_remove and bool(table.barred))
    back = [scene.back(controls.ShowLobby(table.id))] * table.alone
    own = [] if table.alone else own_seat_buttons(scene)
    return Screen(fit(lines), [*rows, own, [*reset, *remove, *unbar, *back]])


def removable_screen(scene: Scene) -> Screen:
    table, buttons = scene.table, _each_player(scene, controls.AskToRemove)
    others = [buttons[seat] for seat in table.people if seat not in table.held_with(scene.viewer)]
    unbar = [scene.button(controls.Unbar(table.id))] * bool(table.barred)
    return Screen(
        scene.voice("reply-remove" if others else "reply-nobody-to-remove"), [others, unbar]
    )


def confirm_removal_screen(scene: Scene, mark: int) -> Screen:
    text = scene.say("reply-confirm-remove", seat=holders.seat_marked(scene.table, mark))
    confirm = scene.button(controls.RemovePerson(scene.table.id, mark), style="danger")
    return Screen(text, [[confirm, scene.back(controls.ShowRemovable(scene.table.id))]])
