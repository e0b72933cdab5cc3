"""`/learn`: a game's lessons, played privately."""

from collections.abc import Sequence
from functools import partial

from bot import controls
from bot.client import Gamemaster
from bot.controls import encode
from bot.screens import lessons, typed
from bot.screens.scene import Scene, tidy_name
from bot.tables import practice
from bot.tables.match import deny
from bot.tables.player import Person
from bot.tables.practice import Page
from bot.tables.preferences import Preferences
from cogs.core import lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, client_language, refusal_line
from cogs.core.routing import Feature
from engines import Refusal, Words
from renderers import LANGUAGES
from renderers.core.folding import fold

feature = Feature()


def _page(bot: Gamemaster, click: controls.ExerciseControl) -> Page:
    pages = practice.pages(bot.referee.games.get(click.game) or deny("stale"))
    named = (page for page in pages if encode([page.exercise.key]) == click.exercise)
    return next(named, None) or deny("stale")


def _open_page(bot: Gamemaster, preferences: Preferences) -> Page:
    pages = (practice.open_page(preferences, game) for game in bot.referee.games.values())
    return next(filter(None, pages), None) or deny("no-lesson")


def _scene(interaction: Interaction, preferences: Preferences, page: Page) -> Scene:
    bot, user = interaction.client, interaction.user
    language = preferences.language or client_language(interaction)
    learner = Person(id=user.id, name=tidy_name(user.display_name), language=language)
    attempt = practice.attempt_at(preferences, page)
    match = practice.as_match(page, attempt, learner, bot.referee.clock())
    return Scene(match, bot.presenters[page.game.id], language, page.exercise.seat)


async def _show(
    ctx: Context,
    page: Page,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    whole: bool = False,
) -> None:
    scene = _scene(ctx.interaction, ctx.preferences, page)
    attempt = practice.attempt_at(ctx.preferences, page)
    if attempt.over:
        in_server = bool(ctx.interaction.guild_id)
        screen = lessons.verdict_screen(scene, page, attempt, in_server=in_server)
    else:
        screen = lessons.exercise_screen(
            scene, page, attempt, prefix, section, remarks=remarks, whole=whole
        )
    await ctx.show(screen)


async def _show_refusal(ctx: Context, page: Page, refusal: Refusal) -> None:
    voice = _scene(ctx.interaction, ctx.preferences, page).voice
    await _show(ctx, page, remarks=[refusal_line(voice, refusal)])


def _games_named(bot: Gamemaster, text: str) -> list[str]:
    """Those with lessons whose id or title, in either language, holds the text. Best first."""
    wanted, fits = fold(text[:100]).strip(), {}
    for game, presenter in bot.presenters.items():
        names = [
            fold(presenter.voice(each)(k)) for each in LANGUAGES for k in ("title", "title-name")
        ]
        if presenter.game.lessons and any(wanted in name for name in names):
            fits[game] = wanted not in names
    return sorted(fits, key=fits.__getitem__)


@feature.command("learn", in_dms=True)
async def learn(ctx: Context, game: str | None = None, move: str | None = None) -> None:
    if move and move.strip():
        await _play_typed(ctx, _open_page(ctx.bot, ctx.preferences), move)
    else:
        named = (_games_named(ctx.bot, game) or deny("no-game"))[0] if game else None
        await show_lessons(ctx, controls.ShowLessons(named))


@suggests(learn, "game")
async def _suggest_games(interaction: Interaction, text: str) -> list[tuple[str, str]]:
    bot, language = interaction.client, await lookup.language(interaction)
    return [(bot.presenters[g].voice(language)("title"), g) for g in _games_named(bot, text)]


@suggests(learn, "move")
async def _suggest_moves(interaction: Interaction, text: str) -> list[tuple[str, str]]:
    preferences = await lookup.preferences(interaction)
    page = _open_page(interaction.client, preferences)
    return typed.suggestions(_scene(interaction, preferences, page), page.exercise.seat, text)


@feature.click(controls.ShowLessons)
async def show_lessons(ctx: Context, click: controls.ShowLessons) -> None:
    presenter, in_server = ctx.bot.presenters.get(click.game or ""), bool(ctx.interaction.guild_id)
    if presenter and presenter.game.lessons:
        screen = lessons.lessons_screen(
            presenter, ctx.language, ctx.preferences, in_server=in_server
        )
    else:
        presenters = ctx.bot.presenters.values()
        screen = lessons.which_game_screen(presenters, ctx.language, ctx.preferences)
    await ctx.show(screen)


@feature.click(controls.OpenExercise)
async def open_exercise(ctx: Context, click: controls.OpenExercise) -> None:
    page = _page(ctx.bot, click)
    await ctx.change_preferences(lambda preferences: practice.begin(preferences, page))
    scene = _scene(ctx.interaction, ctx.preferences, page)
    await _show(ctx, page, remarks=[lessons.answer_line(scene, page)] if click.answer else [])


def _words(ctx: Context, page: Page, click: controls.BrowseLesson | controls.LessonMove) -> Words:
    if len(practice.attempt_at(ctx.preferences, page).moves) != click.steps:
        deny("stale")
    match = _scene(ctx.interaction, ctx.preferences, page).match
    halt = match.halt if isinstance(click, controls.LessonMove) else None
    if halt and click.words == encode(halt.default):
        return halt.default
    return controls.decode(click.words, partial(match.next_words, page.exercise.seat))


@feature.click(controls.BrowseLesson)
async def browse(ctx: Context, click: controls.BrowseLesson) -> None:
    page = _page(ctx.bot, click)
    try:
        prefix = _words(ctx, page, click)
    except Refusal as refusal:
        await _show_refusal(ctx, page, refusal)
    else:
        await _show(ctx, page, prefix, click.section, whole=bool(click.whole))


@feature.click(controls.LessonMove)
async def move(ctx: Context, click: controls.LessonMove) -> None:
    page = _page(ctx.bot, click)
    try:
        await _play(ctx, page, click.steps, _words(ctx, page, click))
    except Refusal as refusal:
        await _show_refusal(ctx, page, refusal)


async def _play_typed(ctx: Context, page: Page, text: str) -> None:
    scene, seat = _scene(ctx.interaction, ctx.preferences, page), page.exercise.seat
    attempt = practice.attempt_at(ctx.preferences, page)
    if attempt.over:
        await _show(ctx, page)
        return
    try:
        match typed.interpret(scene, seat, text):
            case typed.Play(words):
                await _play(ctx, page, len(attempt.moves), words)
            case typed.Open(prefix):
                await _show(ctx, page, prefix)
            case typed.Ask(meanings):
                picker = lessons.lesson_picker(scene, page, attempt)
                await ctx.show(typed.question_screen(picker, text, meanings))
    except Refusal as refusal:
        remarks = [refusal_line(scene.voice, refusal), typed.example_line(scene, seat, text)]
        await _show(ctx, page, remarks=remarks)


async def _play(ctx: Context, page: Page, steps: int, words: Words) -> None:
    await ctx.change_preferences(lambda preferences: practice.play(preferences, page, steps, words))
    await _show(ctx, page)
