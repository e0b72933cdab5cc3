"""What a host has set up, read before anything starts. A fault ends the command, in one line."""

from bot import dotenv
from bot.catalogue import all_presenters, games_of
from bot.cli.output import Lang, fail
from bot.host_options import BadHostFile, read_host_options
from engines import BadSetup
from engines.core.reading import Json


def check_dotenv(lang: Lang) -> None:
    try:
        dotenv.load()
    except BadSetup as error:
        fail(f"{dotenv.FILE}: {lang.voice.refusal(error)}")


def host_options(lang: Lang) -> dict[str, Json]:
    presenters = all_presenters()
    try:
        return read_host_options(games_of(presenters).values())
    except BadHostFile as error:
        reason = presenters[error.game].voice(lang.language).refusal(error.refusal)
        fail(f"{error.setting}={error.path}: {reason}")
