"""What a player may arrange in advance at one table."""

from bot.screens.controls import control, encode
from bot.screens.scene import Scene
from bot.screens.screen import MENU_SIZE, Button, Menu, Row, Screen, chunks, grid
from engines import Standing
from engines.core.moves import Seat


def switch(label: str, control_id: str, on: bool) -> Button:
    return Button(label, control_id, "✅" if on else "⬜")


def standing_button(scene: Scene, standing: Standing) -> Button:
    label = scene.plain("button-standing", verb=scene.plain(f"standing-{standing.verb}-name"))
    return Button(label, control("standing", scene.table.id, standing.verb), "⏩")


def options_screen(scene: Scene, seat: Seat) -> Screen:
    match, player, voice = scene.match, scene.match.player(seat), scene.plain
    buttons = []
    if match.game.interrupts:
        for action, on in (("stop-once", player.stop_once), ("consents", player.always_consents)):
            flip = control(action, scene.table.id, int(not on))
            buttons.append(switch(voice(f"button-{action}"), flip, on))
    for standing in match.state.standing(seat):
        button = standing_button(scene, standing)
        buttons.append(switch(button.label, button.control, standing.verb in player.standing))
    look = [scene.button("log", emoji="📜"), scene.button("rules", emoji="📖"), scene.back()]
    return Screen(scene.say("options-heading"), [*grid(buttons), look])


def standing_screen(scene: Scene, seat: Seat, standing: Standing) -> Screen:
    chosen = scene.match.player(seat).standing.get(standing.verb)
    voice, stamp = scene.plain, (scene.table.id, standing.verb)
    left = [word for word in dict.fromkeys(standing.words) if word not in (chosen or ())]
    options = [Button(voice.name(w), control("standing", *stamp, "add", encode([w]))) for w in left]
    if standing.ranked:
        parts = chunks(options, MENU_SIZE)[:4]
        rows: list[Row] = [Menu(voice("standing-next"), part) for part in parts]
    else:
        at_random = Button(voice("standing-random"), control("standing", *stamp, "random"), "🎲")
        rows = grid([*options, *[at_random] * (chosen != [])])[:4]
    if chosen is None:
        now = scene.say("standing-unset")
    else:
        names = " → ".join(map(scene.voice.name, chosen)) or voice("standing-random")
        now = scene.voice("standing-set", choice=names)
    clear = Button(voice("button-clear"), control("standing", *stamp, "clear"))
    text = f"{scene.say(f'standing-{standing.verb}')}\n{now}"
    return Screen(text, [*rows, [*[clear] * (chosen is not None), scene.back()]])
