"""What `start.py` runs once it has installed: the bot if there is a token, or else the demo."""

import sys

import typer

from bot.cli import prepare
from bot.cli.demo import NoBrowserOption, PortOption, demo
from bot.cli.output import LangOption
from bot.cli.run import run
from bot.cli.usage import carry_out
from bot.config import dotenv

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


@app.command()
def start(
    port: PortOption = None, no_browser: NoBrowserOption = False, *, lang: LangOption
) -> None:
    if dotenv.setting("DISCORD_TOKEN"):
        run(lang=lang)
    else:
        print(lang.voice("start-demo"), flush=True)
        demo(port, no_browser, lang=lang)


if __name__ == "__main__":
    prepare()
    carry_out(app, sys.argv[1:], "python start.py")
