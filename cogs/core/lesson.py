"""The exercise that a learner has open: showing it, and playing in it."""

from collections.abc import Sequence

from bot.client import Gamemaster
from bot.screens import lessons, typed
from bot.screens.scene import Scene, tidy_name
from bot.tables import practice
from bot.tables.match import deny
from bot.tables.player import Person
from bot.tables.practice import Page
from bot.tables.preferences import Preferences
from cogs.core.context import Context, Interaction, client_language, refusal_line
from engines import Refusal, Words


def is_under_way(bot: Gamemaster, preferences: Preferences) -> bool:
    pages = (practice.open_page(preferences, game) for game in bot.referee.games.values())
    return any(not practice.attempt_at(preferences, page).over for page in pages if page)


def open_page(bot: Gamemaster, preferences: Preferences) -> Page:
    pages = (practice.open_page(preferences, game) for game in bot.referee.games.values())
    return next(filter(None, pages), None) or deny("no-lesson")


def scene_of(interaction: Interaction, preferences: Preferences, page: Page) -> Scene:
    bot, user = interaction.client, interaction.user
    language = preferences.language or client_language(interaction)
    learner = Person(id=user.id, name=tidy_name(user.display_name), language=language)
    attempt = practice.attempt_at(preferences, page)
    match = practice.as_match(page, attempt, learner, bot.referee.clock())
    return Scene(match, bot.presenters[page.game.id], language, page.exercise.seat)


async def show(
    ctx: Context,
    page: Page,
    prefix: Words = (),
    section: int = 0,
    *,
    remarks: Sequence[str] = (),
    whole: bool = False,
) -> None:
    scene = scene_of(ctx.interaction, ctx.preferences, page)
    attempt = practice.attempt_at(ctx.preferences, page)
    if attempt.over:
        screen = lessons.verdict_screen(scene, page, attempt)
    else:
        screen = lessons.exercise_screen(
            scene, page, attempt, prefix, section, remarks=remarks, whole=whole
        )
    await ctx.show(screen)


async def play_typed(ctx: Context, page: Page, text: str) -> None:
    scene, seat = scene_of(ctx.interaction, ctx.preferences, page), page.exercise.seat
    attempt = practice.attempt_at(ctx.preferences, page)
    if attempt.over:
        await show(ctx, page)
        return
    try:
        match typed.interpret(scene, seat, text):
            case typed.Play(words):
                await play(ctx, page, len(attempt.moves), words)
            case typed.Open(prefix):
                await show(ctx, page, prefix)
            case typed.Ask(meanings):
                picker = lessons.lesson_picker(scene, page, attempt)
                await ctx.show(typed.question_screen(picker, text, meanings))
    except Refusal as refusal:
        remarks = [refusal_line(scene.voice, refusal), typed.example_line(scene, seat, text)]
        await show(ctx, page, remarks=remarks)


async def play(ctx: Context, page: Page, steps: int, words: Words) -> None:
    await ctx.change_preferences(lambda preferences: practice.play(preferences, page, steps, words))
    await show(ctx, page)


def suggestions(
    interaction: Interaction, preferences: Preferences, text: str
) -> list[tuple[str, str]]:
    page = open_page(interaction.client, preferences)
    return typed.suggestions(scene_of(interaction, preferences, page), page.exercise.seat, text)
