"""Someone's way through a game's lessons. No table is stored for them, and nothing is rated."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.tables import lobby
from bot.tables.match import Match, deny
from bot.tables.pace import PACES
from bot.tables.player import Person, Player
from bot.tables.preferences import Practice, Preferences
from bot.tables.table import Place, Status
from engines import Exercise, Game, Lesson, Refusal, Words
from engines.core.attempt import Attempt


@dataclass(frozen=True)
class Page:
    """An exercise, and where it stands in its game's lessons."""

    game: Game[Any]
    lesson: Lesson
    exercise: Exercise

    @property
    def ends_lesson(self) -> bool:
        return self.exercise is self.lesson.exercises[-1]

    @property
    def next(self) -> "Page | None":
        every = [*pages(self.game), None]
        return every[every.index(self) + 1]


def pages(game: Game[Any]) -> Iterator[Page]:
    return (Page(game, lesson, each) for lesson in game.lessons for each in lesson.exercises)


def has_learnt(preferences: Preferences, game: Game[Any], lesson: Lesson) -> bool:
    return lesson.key in preferences.learnt.get(game.id, ())


def open_page(preferences: Preferences, game: Game[Any]) -> Page | None:
    """The exercise that they were last shown, if it is of this game."""
    practice = preferences.practice
    if not practice or practice.game != game.id:
        return None
    return next((page for page in pages(game) if page.exercise.key == practice.exercise), None)


def next_to_learn(preferences: Preferences, game: Game[Any]) -> Page | None:
    """Where they left off in a lesson, or else the start of the first that is not done."""
    if (page := open_page(preferences, game)) and not has_learnt(preferences, game, page.lesson):
        return (page.next if attempt_at(preferences, page).solved else None) or page
    return next((p for p in pages(game) if not has_learnt(preferences, game, p.lesson)), None)


def attempt_at(preferences: Preferences, page: Page) -> Attempt:
    """As they left it, if this is their open exercise."""
    if preferences.practice and open_page(preferences, page.game) == page:
        with suppress(Refusal):  # A release may have changed the exercise since.
            return Attempt.begin(page.game, page.exercise, preferences.practice.moves)
    return Attempt.begin(page.game, page.exercise)


def begin(preferences: Preferences, page: Page) -> None:
    preferences.practice = Practice(game=page.game.id, exercise=page.exercise.key)
    preferences.own_table = None


def play(preferences: Preferences, page: Page, steps: int, words: Words) -> None:
    """`steps` is how many moves they had made when they chose this one."""
    attempt = attempt_at(preferences, page)
    if len(attempt.moves) != steps or attempt.over:
        deny("stale")
    attempt, game = attempt.play(words), page.game
    preferences.practice = Practice(game=game.id, exercise=page.exercise.key, moves=attempt.moves)
    if attempt.solved and page.ends_lesson and not has_learnt(preferences, game, page.lesson):
        preferences.learnt.setdefault(game.id, []).append(page.lesson.key)


def as_match(page: Page, attempt: Attempt, learner: Person, now: float) -> Match:
    """An attempt as a table in hand, so that the real panel can show it."""
    exercise, nowhere = page.exercise, Place(guild=0, channel=0)
    table = lobby.new_table(
        page.game, nowhere, learner.language, PACES["none"], exercise.options, now
    )
    table.id, table.status = 0, Status.PLAYING
    table.players = [
        Player(person=learner, stop_once=True) if seat == exercise.seat else Player(computer="easy")
        for seat in attempt.state.seats
    ]
    return Match(table, page.game, now, current=attempt.state)
