"""How a deck for Immune plays: its endings, length, hospital stays and each seat's wins.

Usage: python benchmarks/immune_deck.py --agent strong --games 200 --seed 1 [--deck FILE]
"""

import argparse
import time
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist, fmean, stdev

from engines import BadSetup, Event, GameEnded, TurnBegan, load_game, play_out
from engines.core.documents import parse_document
from engines.core.reading import Json
from engines.core.selfplay import AGENTS, Agent
from engines.immune.events import Admitted, Drafted
from engines.immune.position import REASONS
from renderers import load_presenter

GAME = load_game("immune")
Z = NormalDist().inv_cdf(0.975)


def play(players: int, agent: Agent, options: Json, random: Random) -> list[Event]:
    opening = GAME.begin(players, options, random.getrandbits(128))
    steps = play_out(GAME, opening, [agent] * players, random)
    return opening.events + [event for _, step in steps for event in step.events]


def share(hits: float, games: int) -> str:
    """With its 95% Wilson interval."""
    centre = (hits + Z**2 / 2) / (games + Z**2)
    margin = Z * sqrt(hits * (games - hits) / games + Z**2 / 4) / (games + Z**2)
    return f"{hits / games:.0%} ({abs(centre - margin) * 100:.0f}–{(centre + margin) * 100:.0f})"


def mean(values: list[int]) -> str:
    return f"{fmean(values):.1f} ± {Z * stdev(values) / sqrt(len(values)):.1f}"


def measure(players: int, agent: Agent, games: int, seed: int, options: Json) -> list[str]:
    started = time.process_time()
    stories = [play(players, agent, options, Random(f"{seed}/{n}")) for n in range(games)]
    seconds = time.process_time() - started
    counts = [Counter(map(type, story)) for story in stories]
    turns = [count[TurnBegan] - count[Drafted] for count in counts]
    ends = [event for story in stories for event in story if isinstance(event, GameEnded)]
    # A shared win is split, so that the seats' shares add up to the whole.
    wins = [sum(end.seats.count(s) / len(end.seats) for end in ends) for s in range(1, players + 1)]
    return [
        str(players),
        *(share(sum(end.reason == reason for end in ends), games) for reason in REASONS),
        mean(turns),
        mean([count[Admitted] for count in counts]),
        ", ".join(share(won, games) for won in wins),
        f"{seconds / sum(turns):.4f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agent", choices=AGENTS, default="easy")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deck", type=Path)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("--games must be at least 2")
    try:
        options = GAME.read_options({"deck": args.deck and parse_document(args.deck.read_bytes())})
    except OSError as error:
        parser.error(str(error))
    except BadSetup as error:
        parser.error(load_presenter(GAME.id).voice("en").refusal(error))
    heads = ["Players", "Won by QOL", "Won by pairs", "Deck ran out", "Turns", "Hospital stays"]
    heads += ["Wins by seat", "CPU s a turn"]
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for players in GAME.player_counts(options):
        print("|", " | ".join(measure(players, args.agent, args.games, args.seed, options)), "|")


if __name__ == "__main__":
    main()
