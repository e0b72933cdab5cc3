"""Every lesson of every game, by taps, in both languages, rightly and wrongly."""

import pytest

from engines import GAME_IDS, Move, load_game
from engines.core.attempt import Attempt
from tests.engines.lesson_suite import words
from tests.support.rig import labels

LABELS = {
    "en-US": {"pass": "Pass", "again": "Try again", "answer": "Show me how"},
    "ja": {"pass": "パス", "again": "やり直す", "answer": "答えを見る"},
}


async def play(person, game, exercise, moves):
    attempt = Attempt.begin(game, exercise)
    for move in words(moves):
        assert not person.panel.content.endswith("…"), "cut off"
        if attempt.decision.holders and move == attempt.decision.default:
            await person.tap(LABELS[person.locale]["pass"])
        else:
            await person.make(attempt.state.canonical(Move(exercise.seat, move)))
        attempt = attempt.play(move)
    return person.panel.content


@pytest.mark.parametrize("locale", LABELS)
@pytest.mark.parametrize("game_id", [each for each in GAME_IDS if load_game(each).lessons])
async def test_every_lesson_can_be_got_wrong_and_then_right(rig, game_id, locale):
    game, person, label = load_game(game_id), rig.alice, LABELS[locale]
    person.locale = locale
    await person.slash("learn", game=game_id)
    await person.tap(labels(person.panel)[-2])
    for exercise in (each for lesson in game.lessons for each in lesson.exercises):
        for mistake in exercise.mistakes:
            assert "❌" in await play(person, game, exercise, mistake.example), mistake.key
            await person.tap(label["again"])
        assert "①" in (await person.tap(label["answer"])).content
        assert "✅" in await play(person, game, exercise, exercise.solution), exercise.key
        await person.tap(labels(person.panel)[0])
    [table] = await rig.store.tables.played_by(person.id)
    assert table.game == game_id
    learnt = (await rig.store.users.get(person.id)).learnt
    assert learnt == {game_id: [lesson.key for lesson in game.lessons]}
