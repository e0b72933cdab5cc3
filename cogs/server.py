"""`/server`: a server's defaults."""

from discord import app_commands

from bot.tables.match import deny
from bot.tables.table import PACES
from cogs import places
from cogs.routing import choices, command
from cogs.visit import Visit
from renderers import LANGUAGES


@command("server")
@app_commands.default_permissions(manage_guild=True)
@app_commands.choices(
    language=choices("language", ("auto", *LANGUAGES)), pace=choices("pace", PACES)
)
async def server(
    visit: Visit, language: str | None = None, pace: str | None = None, threads: bool | None = None
) -> None:
    # Discord only hides the command by default; a server can show it to anyone.
    if not visit.interaction.permissions.manage_guild:
        deny("not-manager")
    guild = places.place_of(visit.interaction).guild
    preferences = await visit.store.servers.get(guild)
    if language:
        preferences.language = next((each for each in LANGUAGES if each == language), None)
    if pace in PACES:
        preferences.pace = pace
    if threads is not None:
        preferences.threads = threads
    await visit.store.servers.set(guild, preferences)
    voice = visit.voice
    await visit.say(
        "reply-server",
        language=voice(f"language-{preferences.language or 'auto'}"),
        pace=voice(f"pace-{preferences.pace}"),
        threads=voice("reply-on" if preferences.threads else "reply-off"),
    )


COMMANDS = (server,)
