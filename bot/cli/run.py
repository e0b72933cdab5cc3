"""`gamemaster run`."""

import asyncio
import logging

from bot.cli.output import Lang, LangOption, fail


def run(lang: LangOption = Lang.en) -> None:
    """Run the bot in Discord. Needs DISCORD_TOKEN."""
    from bot.service import serve
    from bot.settings import Settings

    settings = Settings()
    if settings.discord_token is None:
        fail("DISCORD_TOKEN")
    logging.basicConfig(
        level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    asyncio.run(serve(settings, settings.discord_token.get_secret_value(), {}))
