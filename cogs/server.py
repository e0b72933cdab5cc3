"""`/server`: a server's defaults."""

from discord import app_commands

from bot.tables.match import deny
from bot.tables.pace import PACES
from cogs.core import places
from cogs.core.commands import choices, language_named
from cogs.core.context import Context
from cogs.core.routing import Feature
from renderers import LANGUAGES

feature = Feature()


@feature.command("server")
@app_commands.default_permissions(manage_guild=True)
@app_commands.choices(
    language=choices("language", ("auto", *LANGUAGES)), pace=choices("pace", PACES)
)
async def server(
    ctx: Context, language: str | None = None, pace: str | None = None, threads: bool | None = None
) -> None:
    # Discord only hides the command by default; a server can show it to anyone.
    if not ctx.interaction.permissions.manage_guild:
        deny("not-manager")
    changes: dict[str, object] = {}
    if language:
        changes["language"] = language_named(language)
    if pace in PACES:
        changes["pace"] = pace
    if threads is not None:
        changes["threads"] = threads
    preferences = await ctx.change_server(places.place_of(ctx.interaction).guild, **changes)
    voice = ctx.voice
    await ctx.say(
        "reply-server",
        language=voice(f"language-{preferences.language or 'auto'}"),
        pace=voice(f"pace-{preferences.pace}"),
        threads=voice("reply-on" if preferences.threads else "reply-off"),
    )
