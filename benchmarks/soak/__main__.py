"""`python -m benchmarks.soak`"""

import asyncio
import shutil
import tempfile
from contextlib import nullcontext
from typing import Annotated

import typer

from benchmarks.soak import soak
from tests.support.databases import empty_postgres


def main(
    kills: Annotated[int, typer.Option(min=1)] = 200,
    tables: Annotated[int, typer.Option(min=1, max=200, help="How many are in play at once.")] = 16,
    seed: int = 1,
    pictures: Annotated[
        bool, typer.Option(help="Draw them: slower, and no more is checked.")
    ] = False,
    postgres: Annotated[
        str, typer.Option(metavar="URL", help="A server on which to run two processes.")
    ] = "",
):
    """Soak the bot in faults. Exits with 1, and keeps the database and log, if a check fails."""

    def progress(figures):
        typer.echo(f"{figures['kills']} kills, {figures['moves answered']} moves", err=True)

    directory = tempfile.mkdtemp(prefix="gamemaster-soak-")

    async def run():
        async with empty_postgres(postgres) if postgres else nullcontext() as url:
            options = {"seed": seed, "tables": tables, "kills": kills, "pictures": pictures}
            return await soak(directory, **options, postgres=url, progress=progress)

    outcome = asyncio.run(run())
    for name, figure in sorted(outcome.figures.items()):
        typer.echo(f"{figure:>9,}  {name}")
    for check, failures in outcome.failures.items():
        typer.echo(f"{check}: {f'FAILED {len(failures)} times' if failures else 'passed'}")
        for failure in failures[:5]:
            typer.echo(f"    {failure}")
    if any(outcome.failures.values()):
        typer.echo(f"The logs, and any SQLite database, are in {directory}")
        raise typer.Exit(1)
    shutil.rmtree(directory)


if __name__ == "__main__":
    typer.run(main)
