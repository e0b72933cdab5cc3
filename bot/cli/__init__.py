"""The `gamemaster` command. Each command imports what it needs, so that all start quickly."""

import io
import sys

import typer

from bot.cli.backup import backup
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.move_database import move_database
from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.setup import setup
from bot.cli.simulate import simulate
from bot.cli.usage import carry_out

app = typer.Typer(
    name="gamemaster",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # Rich's tables cut Japanese short, as it has no spaces to wrap at.
    # Rich tracebacks print local variables, and one of those is the token.
    pretty_exceptions_enable=False,
)
for command in (setup, run, demo, doctor, backup, move_database, replay, simulate):
    app.command()(command)


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows pipe can't hold Japanese by default.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def main() -> None:
    prepare()
    carry_out(app, sys.argv[1:])
