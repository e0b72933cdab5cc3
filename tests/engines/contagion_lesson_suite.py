"""That Pandemic's and Iberia's lessons show what their texts say they do."""

import pytest

from engines.contagion.events import EpidemicStruck, Infected, Intensified, Outbreak
from engines.core.attempt import Attempt
from renderers import LANGUAGES
from tests.engines.lesson_suite import LessonSuite, words


def of_kind(kind, attempt):
    return [event for event in attempt.events if isinstance(event, kind)]


class ContagionLessonSuite(LessonSuite):
    def exercise(self, key):
        lessons = self.presenter.game.lessons
        return next(each for lesson in lessons for each in lesson.exercises if each.key == key)

    def played(self, key, moves=""):
        made = words(filter(None, moves.split(",")))
        return Attempt.begin(self.presenter.game, self.exercise(key), made)

    def solved(self, key):
        return self.played(key, ",".join(self.exercise(key).solution))

    def test_a_broken_chain_still_shows_one_outbreak(self):
        assert len(of_kind(Outbreak, self.solved("chain"))) == 1

    def test_only_counting_the_returned_cards_tells_two_full_cities_apart(self):
        start = self.played("epidemic")
        state, [epidemic] = start.state, of_kind(EpidemicStruck, start)
        full = {city for cubes in state.cubes.values() for city in cubes if cubes[city] == 3}
        [safe] = full - {epidemic.city}
        assert safe in [event.city for event in of_kind(Infected, start)]
        assert epidemic.city in state.infection_deck[: state.rate]
        assert full <= {*state.board.neighbours[state.pawns[1]]}

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_the_text_names_every_card_that_the_epidemic_returned(self, language):
        voice = self.presenter.voice(language)
        [returned] = of_kind(Intensified, self.played("epidemic"))
        assert all(voice.name(city) in voice("exercise-epidemic") for city in returned.cards)

    @pytest.mark.parametrize("language", LANGUAGES)
    def test_each_first_time_note_is_one_line_on_something_that_can_happen(self, language):
        voice, game = self.presenter.voice(language), self.presenter.game
        notes = {k: voice(f"first-{k}") for k in game.event_kinds if voice.has(f"first-{k}")}
        assert notes.keys() >= {"epidemic-struck", "outbreak", "cured"}
        assert all("\n" not in note and len(note) <= 180 for note in notes.values())
