"""The `gamemaster` command. Each command imports what it needs, so that all start quickly."""

import io
import sys

import typer

from bot.cli.replay import replay
from bot.cli.run import run
from bot.cli.simulate import simulate

app = typer.Typer(
    help="A Discord bot that referees board games.",
    no_args_is_help=True,
    add_completion=False,
    # Rich tracebacks print local variables, and one of those is the token.
    pretty_exceptions_enable=False,
)
for command in (run, replay, simulate):
    app.command()(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A Windows pipe can't hold Japanese by default.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app()
