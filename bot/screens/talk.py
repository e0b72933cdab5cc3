"""Talking to one's teammates."""

from collections.abc import Sequence

from bot import controls
from bot.screens.advance import switch
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, fit
from bot.tables import plans, talk
from engines import Seat


def talk_screen(scene: Scene, seat: Seat, remarks: Sequence[str] = ()) -> Screen:
    """What each seat said last, and what the reader would say now."""
    match, table, voice = scene.match, scene.table, scene.voice
    heard = talk.heard(match)
    lines, buttons = [voice("talk-heading"), *remarks], []
    lines += [voice("talk-hushed")] * (table.hushed and match.game.has_secrets(scene.view))
    lines += [voice("talk-heard"), *scene.story([heard])] * bool(heard)
    if (mine := talk.remark(match, seat)) and mine not in heard:
        lines += [voice("talk-preview"), *scene.story([[mine]])]
        buttons.append(scene.button(controls.Say(table.id, seat, talk.mark(mine)), "💬", "primary"))
    buttons.append(scene.button(controls.AskTable(table.id), "❓"))
    hush = switch(
        scene.plain("button-hush"), controls.Hush(table.id, not table.hushed), table.hushed
    )
    computers = any(player.computer for player in table.players)
    advise = [
        Button(
            scene.plain("button-plan-for", seat=scene.plain.seat(each)),
            controls.PlanFor(table.id, each),
            "🧭",
        )
        for each in plans.computers_to_advise(match)
    ]
    return Screen(fit(lines), [buttons, advise, [*[hush] * computers, scene.back()]])
