"""`gamemaster setup`."""

import sys

from bot.cli.output import LangOption, fail


def setup(*, lang: LangOption) -> None:
    from bot.cli import startup
    from bot.cli.guide import Guide
    from bot.cli.run import run

    if not (sys.stdin and sys.stdin.isatty()):
        startup.check_dotenv(lang)  # The host is about to be sent to that file.
        fail(lang.voice("setup-no-terminal", program=startup.program()))
    try:
        start_now = Guide(lang).lead()
    except (KeyboardInterrupt, EOFError):
        print()
        fail(lang.voice("setup-stopped", program=startup.program()), 130)
    if start_now:
        run(lang=lang)
