"""`/learn`: a game's lessons, played privately."""

from functools import partial

from bot import controls
from bot.client import Gamemaster
from bot.controls import encode
from bot.screens import lessons
from bot.tables import practice
from bot.tables.match import deny
from bot.tables.practice import Page
from cogs.core import lesson, lookup
from cogs.core.commands import suggests
from cogs.core.context import Context, Interaction, refusal_line
from cogs.core.routing import Feature
from engines import Refusal, Words
from renderers import LANGUAGES
from renderers.core.folding import fold

feature = Feature()


def _page(bot: Gamemaster, click: controls.ExerciseControl) -> Page:
    pages = practice.pages(bot.referee.games.get(click.game) or deny("stale"))
    named = (page for page in pages if encode([page.exercise.key]) == click.exercise)
    return next(named, None) or deny("stale")


async def _show_refusal(ctx: Context, page: Page, refusal: Refusal) -> None:
    voice = lesson.scene_of(ctx.interaction, ctx.preferences, page).voice
    await lesson.show(ctx, page, remarks=[refusal_line(voice, refusal)])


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
        await lesson.play_typed(ctx, lesson.open_page(ctx.bot, ctx.preferences), move)
    else:
        named = (_games_named(ctx.bot, game) or deny("no-game"))[0] if game else None
        await show_lessons(ctx, controls.ShowLessons(named))


@suggests(learn, "game")
async def _suggest_games(interaction: Interaction, text: str) -> list[tuple[str, str]]:
    bot, language = interaction.client, await lookup.language(interaction)
    return [(bot.presenters[g].voice(language)("title"), g) for g in _games_named(bot, text)]


@suggests(learn, "move")
async def _suggest_moves(interaction: Interaction, text: str) -> list[tuple[str, str]]:
    return lesson.suggestions(interaction, await lookup.preferences(interaction), text)


@feature.click(controls.ShowLessons)
async def show_lessons(ctx: Context, click: controls.ShowLessons) -> None:
    presenter = ctx.bot.presenters.get(click.game or "")
    if presenter and presenter.game.lessons:
        screen = lessons.lessons_screen(presenter, ctx.language, ctx.preferences)
    else:
        presenters = ctx.bot.presenters.values()
        screen = lessons.which_game_screen(presenters, ctx.language, ctx.preferences)
    await ctx.show(screen)


@feature.click(controls.OpenExercise)
async def open_exercise(ctx: Context, click: controls.OpenExercise) -> None:
    page = _page(ctx.bot, click)
    await ctx.change_preferences(lambda preferences: practice.begin(preferences, page))
    scene = lesson.scene_of(ctx.interaction, ctx.preferences, page)
    await lesson.show(ctx, page, remarks=[lessons.answer_line(scene, page)] if click.answer else [])


def _words(ctx: Context, page: Page, click: controls.BrowseLesson | controls.LessonMove) -> Words:
    if len(practice.attempt_at(ctx.preferences, page).moves) != click.steps:
        deny("stale")
    match = lesson.scene_of(ctx.interaction, ctx.preferences, page).match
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
        await lesson.show(ctx, page, prefix, click.section, whole=bool(click.whole))


@feature.click(controls.LessonMove)
async def move(ctx: Context, click: controls.LessonMove) -> None:
    page = _page(ctx.bot, click)
    try:
        await lesson.play(ctx, page, click.steps, _words(ctx, page, click))
    except Refusal as refusal:
        await _show_refusal(ctx, page, refusal)
