"""What a player may arrange in advance at one table."""

from dataclasses import replace

from bot import controls
from bot.controls import encode
from bot.screens.scene import Scene
from bot.screens.screen import MENU_SIZE, Button, Menu, Row, Screen, chunks, grid
from engines import Standing
from engines.core.moves import Seat


def switch(label: str, control: controls.Control, on: bool) -> Button:
    return Button(label, control, _tick(on))


def _tick(on: bool) -> str:
    return "✅" if on else "⬜"


def standing_button(scene: Scene, standing: Standing) -> Button:
    label = scene.plain("button-standing", verb=scene.plain(f"standing-{standing.verb}-name"))
    return Button(label, controls.ShowStanding(scene.table.id, standing.verb), "⏩")


def options_screen(scene: Scene, seat: Seat) -> Screen:
    match, player, voice = scene.match, scene.match.player(seat), scene.plain
    buttons = []
    if match.game.interrupts:
        flags = {controls.StopOnce: player.stop_once, controls.Consents: player.always_consents}
        for kind, on in flags.items():
            buttons.append(switch(voice(f"button-{kind.action}"), kind(scene.table.id, not on), on))
    for standing in match.state.standing(seat):
        tick = _tick(standing.verb in player.standing)
        buttons.append(replace(standing_button(scene, standing), emoji=tick))
    look = [
        scene.button(controls.ShowLog(scene.table.id), "📜"),
        scene.button(controls.ShowRules(scene.table.id), "📖"),
        scene.back(),
    ]
    return Screen(scene.say("options-heading"), [*grid(buttons), look])


def standing_screen(scene: Scene, seat: Seat, standing: Standing) -> Screen:
    chosen = scene.match.player(seat).standing.get(standing.verb)
    voice, stamp = scene.plain, (scene.table.id, standing.verb)
    left = [word for word in dict.fromkeys(standing.words) if word not in (chosen or ())]
    options = [Button(voice.name(w), controls.AddStanding(*stamp, encode([w]))) for w in left]
    if standing.ranked:
        parts = chunks(options, MENU_SIZE)[:4]
        rows: list[Row] = [Menu(voice("standing-next"), part) for part in parts]
    else:
        at_random = Button(voice("standing-random"), controls.RandomStanding(*stamp), "🎲")
        rows = grid([*options, *[at_random] * (chosen != [])])[:4]
    if chosen is None:
        now = scene.say("standing-unset")
    else:
        names = " → ".join(map(scene.voice.name, chosen)) or voice("standing-random")
        now = scene.voice("standing-set", choice=names)
    clear = Button(voice("button-clear"), controls.ClearStanding(*stamp))
    text = f"{scene.say(f'standing-{standing.verb}')}\n{now}"
    return Screen(text, [*rows, [*[clear] * (chosen is not None), scene.back()]])
