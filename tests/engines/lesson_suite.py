"""What every game's lessons must pass. A game's tests subclass `LessonSuite`."""

from random import Random

import pytest

from engines import random_move
from engines.core.attempt import Attempt
from renderers import LANGUAGES

LONGEST_TEXT = 420
"""Of one text: about a phone's screen, which the lesson shares with the panel."""


def words(moves):
    return [tuple(move.split()) for move in moves]


def verdict(game, key, moves):
    """What comes of some moves, written with commas between them: "solved", or a failure's key."""
    [exercise] = (each for lesson in game.lessons for each in lesson.exercises if each.key == key)
    attempt = Attempt.begin(game, exercise, words(moves.split(",")))
    return "solved" if attempt.solved else attempt.failure.key


def played_at_random(game, exercise, random):
    attempt = Attempt.begin(game, exercise)
    while not attempt.over:
        passes = attempt.decision.holders and random.random() < 0.5
        move = random_move(attempt.state, exercise.seat, random)
        attempt = attempt.play(attempt.decision.default if passes else move.words)
    return attempt


class LessonSuite:
    """Subclasses give `presenter`."""

    presenter = None

    @pytest.fixture
    def game(self):
        return self.presenter.game

    @pytest.fixture
    def exercises(self, game):
        return [exercise for lesson in game.lessons for exercise in lesson.exercises]

    def test_there_are_five_to_eight_lessons_and_no_key_is_repeated(self, game, exercises):
        assert 5 <= len({lesson.key for lesson in game.lessons}) == len(game.lessons) <= 8
        assert len({exercise.key for exercise in exercises}) == len(exercises)

    def test_each_solution_meets_its_goal_with_its_last_move(self, game, exercises):
        for exercise in exercises:
            start = Attempt.begin(game, exercise)
            assert not exercise.goal(start.state, start.events), exercise.key
            assert Attempt.begin(game, exercise, words(exercise.solution)).solved, exercise.key

    def test_each_mistake_gets_its_own_reason(self, game, exercises):
        for exercise in exercises:
            for mistake in exercise.mistakes:
                failure = Attempt.begin(game, exercise, words(mistake.example)).failure
                assert failure.key == f"mistake-{mistake.key}", exercise.key

    def test_any_moves_come_to_a_verdict_and_every_lesson_can_be_got_wrong(self, game):
        for lesson in game.lessons:
            tries = [
                played_at_random(game, exercise, Random(seed))
                for exercise in lesson.exercises
                for seed in range(10)
            ]
            assert all(attempt.solved != bool(attempt.failure) for attempt in tries)
            assert any(attempt.failure for attempt in tries), lesson.key

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_every_text_is_there_and_short(self, game, exercises, language):
        voice = self.presenter.voice(language)
        keys = ["briefing"]
        for exercise in exercises:
            keys += [f"exercise-{exercise.key}{end}" for end in ("", "-task", "-done", "-wrong")]
            keys += [f"mistake-{mistake.key}" for mistake in exercise.mistakes]
        assert [key for key in keys if not 0 < len(voice(key)) <= LONGEST_TEXT] == []
        assert all(0 < len(voice(f"lesson-{lesson.key}")) <= 40 for lesson in game.lessons)
