"""`gamemaster simulate`."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.cli.output import JsonOption, LangOption, fail
from bot.config.files import read_limited
from engines import GAME_IDS, BadSetup, Chooser, Option, Result, load_game, play_out
from engines.core.documents import parse_document
from engines.core.reading import Field, Json
from engines.core.selfplay import AGENTS, Agent
from renderers import load_presenter


@dataclass(frozen=True)
class Series:
    game: str
    options: Json
    agents: tuple[Agent, ...]
    seed: int


def simulate(
    game: str,
    players: int = 2,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 0,
    agents: str = "random",
    option: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE")] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256)] = 1,
    as_json: JsonOption = False,
    *,
    lang: LangOption,
) -> None:
    started = time.perf_counter()
    if game not in GAME_IDS:
        fail(lang.voice("bad-game", games=", ".join(GAME_IDS)))
    rules = load_game(game)
    try:
        options = dict(_read_option(text, rules.options) for text in option or ())
        rules.begin(players, options)
        names = Field(agents.split(","), "--agents").words(AGENTS)
        if len(names) not in (1, players):
            Field(agents, "--agents").refuse("setup-one-a-seat", players=players)
    except BadSetup as error:
        fail(load_presenter(game).voice(lang.language).refusal(error))
    seated = tuple(agent for name in names for agent in AGENTS if agent == name)
    series = Series(game, options, seated * (players // len(seated)), seed)

    outcomes: Iterable[tuple[int, Result]] = _play_all(series, games, jobs)
    if sys.stderr.isatty():
        outcomes = track(outcomes, game, games, console=Console(stderr=True), transient=True)
    moves, wins, reasons = 0, [0] * players, Counter[str]()
    for length, result in outcomes:
        moves += length
        reasons[result.reason] += 1
        for seat in result.winners:
            wins[seat - 1] += 1
    seconds = round(time.perf_counter() - started, 4)

    if as_json:
        totals = {"games": games, "moves": moves, "seconds": seconds}
        print(json.dumps(totals | {"wins": wins, "reasons": reasons}))
        return
    print(lang.voice("simulated", games=games, moves=moves, seconds=seconds))
    for seat, agent in enumerate(series.agents, 1):
        print(lang.voice("simulated-seat", number=seat, agent=agent, wins=wins[seat - 1]))
    voice = load_presenter(game).voice(lang.language)
    for reason, count in reasons.most_common():
        print(f"{count} × {voice(f'reason-{reason}')}")


def _read_option(text: str, options: Iterable[Option]) -> tuple[str, object]:
    """A value is JSON, or a bare word, a list with commas, or a host's file."""
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        Field(text, "--option").refuse("setup-not-one-of", choices="KEY=VALUE")
    chooser = next((option.chooser for option in options if option.key == key), None)
    if chooser is Chooser.HOST and not value.startswith("{"):
        return key, parse_document(read_limited(Path(value)))
    try:
        return key, parse_document(value.lower().encode() if value.isalpha() else value.encode())
    except BadSetup:
        return key, value.split(",") if chooser is Chooser.EACH_SEAT else value


def _play_all(series: Series, games: int, jobs: int) -> Iterator[tuple[int, Result]]:
    play = partial(_play, series)
    if jobs == 1:
        yield from map(play, range(games))
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, range(games), chunksize=1 + games // (jobs * 50))


def _play(series: Series, number: int) -> tuple[int, Result]:
    """Each game depends on the seed and its own number alone, so `--jobs` changes no result."""
    game = load_game(series.game)
    random = Random(f"{series.seed}/{number}")
    opening = game.begin(len(series.agents), series.options, random.getrandbits(128))
    results = [step.state.result for _, step in play_out(game, opening, series.agents, random)]
    assert results[-1]
    return len(results), results[-1]
