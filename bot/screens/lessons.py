"""`/learn`: the list of lessons, and an exercise on the real panel."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Any

from bot import controls
from bot.controls import encode
from bot.screens.choices import Picker
from bot.screens.panel import close_up_button, lock_lines, position_lines, steering
from bot.screens.scene import Scene, speak
from bot.screens.screen import Button, Menu, Screen, fit, grid
from bot.screens.spelling import numbered, spell
from bot.tables import practice
from bot.tables.practice import Page
from bot.tables.preferences import Preferences
from engines import Move, Words
from engines.core.attempt import Attempt
from renderers import Language, Presenter
from renderers.core.story import split_turns


def _open(page: Page, *, answer: bool | None = None) -> controls.OpenExercise:
    return controls.OpenExercise(page.game.id, encode([page.exercise.key]), answer)


def which_game_screen(
    presenters: Iterable[Presenter[Any]], language: Language, preferences: Preferences
) -> Screen:
    voice, lines, buttons = speak(language), [], []
    for presenter in (each for each in presenters if each.game.lessons):
        game, its = presenter.game, presenter.voice(language)
        done = sum(practice.has_learnt(preferences, game, lesson) for lesson in game.lessons)
        progress = voice("learn-progress", game=its("title"), done=done, total=len(game.lessons))
        lines += [progress, f"-# {its('blurb')}"]
        buttons.append(Button(its("title"), controls.ShowLessons(game.id), "🎓"))
    return Screen(fit([voice("learn-which"), *lines]), grid(buttons))


def lessons_screen(
    presenter: Presenter[Any], language: Language, preferences: Preferences
) -> Screen:
    game, voice = presenter.game, speak(language, presenter)
    lines, options = [voice("learn-heading", game=voice("title"))], []
    for number, lesson in enumerate(game.lessons, 1):
        sign = "✅" if practice.has_learnt(preferences, game, lesson) else "▫️"
        title = voice("learn-lesson", number=number, title=voice(f"lesson-{lesson.key}"))
        lines.append(f"{sign} {title}")
        options.append(Button(title, _open(Page(game, lesson, lesson.exercises[0])), sign))
    lines.append(voice("learn-typing"))
    buttons = []
    if page := practice.next_to_learn(preferences, game):
        begun = page != next(practice.pages(game))
        label = voice("button-learn-on" if begun else "button-learn-start")
        buttons.append(Button(label, _open(page), "▶️", "primary"))
    else:
        buttons.append(_real_game(presenter, language))
    buttons.append(Button(voice("button-other-games"), controls.ShowLessons(), "◀️"))
    return Screen(fit(lines), [Menu(voice("learn-pick"), options), buttons])


def _real_game(presenter: Presenter[Any], language: Language) -> Button:
    key = "button-with-computer" if presenter.game.cooperative else "button-against-computer"
    return Button(speak(language)(key), controls.PlayComputer(presenter.game.id), "🤖", "success")


def lesson_picker(scene: Scene, page: Page, attempt: Attempt) -> Picker:
    seat = page.exercise.seat
    stamp = page.game.id, encode([page.exercise.key]), len(attempt.moves)
    return Picker(
        scene,
        attempt.state,
        seat,
        cache(partial(scene.match.next_words, seat)),
        lambda words: controls.LessonMove(*stamp, encode(words)),
        lambda words, section: controls.BrowseLesson(*stamp, encode(words), section),
    )


def exercise_screen(
    scene: Scene,
    page: Page,
    attempt: Attempt,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    whole: bool = False,
) -> Screen:
    voice, exercise = scene.voice, page.exercise
    seat, picker = exercise.seat, lesson_picker(scene, page, attempt)
    halt = scene.match.halt
    choices = picker.choices(prefix, section, awaited=not halt)
    tools = [
        Button(scene.plain("button-show-me"), _open(page, answer=True), "💡"),
        scene.button(controls.ShowLessons(page.game.id), "🎓"),
    ]
    if attempt.moves:
        tools.insert(0, Button(scene.plain("button-again"), _open(page), "↩️"))
    if halt:
        passing = picker.play(halt.default)
        tools.insert(0, Button(scene.plain("button-pass"), passing))
    tools = steering(scene, picker, choices) or tools
    tools.append(close_up_button(scene, picker, prefix, section, whole=whole))

    opening = choices.back is None
    teaching = [voice(f"exercise-{exercise.key}")] * (opening and not attempt.moves)
    task = voice("learn-task", task=voice(f"exercise-{exercise.key}-task"))
    story = scene.story(split_turns(attempt.events)) if opening else []
    tail = [*position_lines(scene, seat), "", task, *remarks, *choices.prompt]
    text = fit([_heading(scene, page), *teaching, ""], story, [*tail, *lock_lines(scene, choices)])
    focus, places = None if whole else seat, () if attempt.moves else exercise.places
    picture = scene.board_picture(attempt.events, choices.marks, focus=focus, in_sight=places)
    return Screen(text, [*choices.rows, tools], [picture])


def verdict_screen(scene: Scene, page: Page, attempt: Attempt) -> Screen:
    """What came of an attempt that is over, and the way on."""
    voice, again = scene.voice, Button(scene.plain("button-again"), _open(page), "↩️")
    if attempt.failure:
        lines = [f"❌ {voice.say(attempt.failure)}"]
        answer = Button(scene.plain("button-show-me"), _open(page, answer=True), "💡")
        buttons = [Button(again.label, again.control, again.emoji, "primary"), answer]
    else:
        lines, buttons = [f"✅ {voice(f'exercise-{page.exercise.key}-done')}"], [again]
        if following := page.next:
            key = "button-next-lesson" if page.ends_lesson else "button-next"
            buttons.insert(0, Button(scene.plain(key), _open(following), "▶️", "primary"))
        else:
            lines.append(voice("learn-finished"))
            buttons.insert(0, _real_game(scene.presenter, scene.language))
    buttons.append(scene.button(controls.ShowLessons(page.game.id), "🎓"))
    text = fit([_heading(scene, page)], scene.story(split_turns(attempt.events)), lines)
    picture = scene.board_picture(attempt.events, focus=page.exercise.seat)
    return Screen(text, [buttons], [picture])


def answer_line(scene: Scene, page: Page) -> str:
    attempt, moves = Attempt.begin(page.game, page.exercise), []
    for written in page.exercise.solution:
        move = Move(page.exercise.seat, tuple(written.split()))
        if (asked := attempt.decision) and asked.holders and move.words == asked.default:
            moves.append(scene.voice("button-pass"))
        else:
            move = Move(move.seat, attempt.state.canonical(move))
            moves.append(spell(scene, attempt.state, move, markdown=True))
        attempt = attempt.play(move.words)
    return scene.voice("learn-answer", moves=numbered(moves))


def _heading(scene: Scene, page: Page) -> str:
    voice, lesson = scene.voice, page.lesson
    return voice(
        "learn-exercise",
        game=voice("title"),
        number=page.game.lessons.index(lesson) + 1,
        title=voice(f"lesson-{lesson.key}"),
        step=lesson.exercises.index(page.exercise) + 1,
        steps=len(lesson.exercises),
    )
