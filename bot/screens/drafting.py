"""Tapping out a turn without playing it: a plan for the active player, or my own next one."""

from bot import controls
from bot.controls import encode
from bot.screens.choices import LOCK, QUEUED, Picker
from bot.screens.panel import steering
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, fit
from bot.screens.spelling import spell_in_order
from bot.tables import plans
from bot.tables.rehearsal import Rehearsal
from bot.tables.written import QUEUE
from engines import Move, Offer, Seat, Words


def draft_picker(scene: Scene, author: Seat, key: str, draft: Rehearsal) -> Picker:
    """Walks the mover's moves on the author's own sketch of the game."""
    mover, queue = plans.mover(scene.match, author, key), key == QUEUE or None
    stamp = (scene.table.id, len(draft.moves))

    def next_words(prefix: Words) -> Offer:
        if not draft.can_go_on:
            return (), False
        words, whole = draft.end.next_words(mover, prefix)
        return [word for word in words if queue or not reveals((*prefix, word))], whole

    def reveals(words: Words) -> bool:
        whole = draft.end.next_words(mover, words)[1]
        return whole and not draft.end.can_undo(Move(mover, words))

    return Picker(
        scene,
        draft.end,
        mover,
        next_words,
        lambda words: controls.AddStep(*stamp, encode(words), queue),
        lambda words, section: controls.BrowsePlan(*stamp, encode(words), section, queue),
        final_mark=QUEUED if queue else LOCK,
    )


def draft_code(mover: Seat, draft: Rehearsal) -> controls.Code:
    return encode([repr((mover, [move.words for move in draft.moves]))])


def draft_screen(
    scene: Scene, author: Seat, key: str, prefix: Words = (), section: int = 0
) -> Screen:
    table, queue = scene.table.id, key == QUEUE or None
    draft = plans.draft(scene.match, author, key)
    picker = draft_picker(scene, author, key, draft)
    choices = picker.choices(prefix, section, awaited=bool(queue))
    heading = scene.say("queue-heading" if queue else "plan-heading", seat=picker.seat)
    hand = scene.presenter.hand(scene.voice, scene.view) if queue else []
    computer = None if queue else plans.drafting_for(scene.match, author)
    caveat = [f"-# {scene.voice('plan-may-be-declined')}"] * bool(computer)
    if not queue and (posted := plans.live(scene.match).get(author)):
        caveat.append(scene.say("plan-replaces", seat=posted.seat))
    lines = [heading, *caveat, *hand, spell_in_order(scene, draft.moves), *choices.prompt]
    label = scene.plain("button-queue-set" if queue else "button-plan-post")
    shown = draft_code(picker.seat, draft)
    so_far = [
        Button(label, controls.PostPlan(table, key == QUEUE, shown), style="success"),
        scene.button(controls.DropStep(table, len(draft.moves), queue), "↩️"),
    ]
    tools = steering(scene, picker, choices) or [*so_far * bool(draft.moves), scene.back()]
    picture = scene.board_picture((), choices.marks, draft.events, focus=computer)
    return Screen(fit([*filter(None, lines)]), [*choices.rows, tools], [picture])
