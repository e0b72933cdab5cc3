"""Fit the cooperative computer's weights to self-play, by an evolution strategy.

    python -m benchmarks.skill pandemic --players 4 4 2 --epidemics 4 5 6 --rounds 100

Each deal is played twice, with every weight nudged one way and then the other. The weights move
towards whichever did better. Each round prints them, to be copied into the game's `skill.py`.
A round's own result is noisy, so take the mean of the last third.
"""

import argparse
from collections.abc import Sequence
from dataclasses import asdict, replace
from importlib import import_module
from itertools import accumulate, pairwise
from math import exp
from random import Random
from statistics import fmean
from typing import Any

from engines import Game, load_game, play_out
from engines.contagion.computer.skill import Skill

_NUDGE = 0.25
"""On a logarithmic scale; for a share, on that of its odds."""
_A_CURE = 0.2
"""What each cure adds to a game's score, so that lost games can be told apart too."""
_SHARES = ("fade", "delay", "reach", "offer")


def weights(skill: Skill) -> dict[str, Any]:
    """Without the settings of the search, which are whole numbers."""
    return {name: each for name, each in asdict(skill).items() if type(each) in (float, tuple)}


def nudged(skill: Skill, nudges: Sequence[float]) -> Skill:
    """`nudges` must be at least as many as the weights."""
    by = iter(nudges)
    changed: dict[str, Any] = {}
    for name, value in weights(skill).items():
        if isinstance(value, tuple):  # A table moves by its steps, so that it keeps its shape.
            steps = [value[0], *(after - before for before, after in pairwise(value))]
            changed[name] = (*(_tidy(n) for n in accumulate(s * exp(next(by)) for s in steps)),)
        elif name.endswith(_SHARES):
            odds = value / (1 - value) * exp(next(by))
            changed[name] = _tidy(odds / (1 + odds))
        else:
            changed[name] = _tidy(value * exp(next(by)))
    return replace(skill, **changed)


def _tidy(weight: float) -> float:
    return float(f"{weight:.3g}")


def score(
    game: Game[Any], skill: Skill, players: int, epidemics: int, seed: int
) -> tuple[int, float]:
    """Whether it won, and how well it did."""
    import_module(f"engines.{game.id}.computer.skill").SKILLS["strong"] = skill
    opening = game.begin(players, {"epidemics": epidemics, "open_hands": True}, seed)
    *_, (_, (state, _)) = play_out(game, opening, ["strong"] * players, Random(seed))
    won = bool(state.result and state.result.winners)
    return won, won + _A_CURE * len(state.view(None).cured)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("pandemic", "iberia"))
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--epidemics", type=int, nargs="+", default=[5])
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--pairs", type=int, default=250)
    parser.add_argument("--step", type=float, default=0.9)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, random = load_game(arguments.game), Random(arguments.seed)
    strong = import_module(f"engines.{game.id}.computer.skill").SKILLS["strong"]
    # The judge plays alone. The network is fitted afterwards, on these weights.
    skill = replace(strong, breadth=strong.breadth._replace(shortlist=1), followed=1)
    count = sum(len(v) if isinstance(v, tuple) else 1 for v in weights(skill).values())
    for number in range(1, arguments.rounds + 1):
        slope, wins = [0.0] * count, []
        for _ in range(arguments.pairs):
            deal = (
                random.choice(arguments.players),
                random.choice(arguments.epidemics),
                random.getrandbits(128),
            )
            signs = [random.choice((-1, 1)) for _ in range(count)]
            (won, up), (won_too, down) = (
                score(game, nudged(skill, [way * sign for sign in signs]), *deal)
                for way in (_NUDGE, -_NUDGE)
            )
            slope = [so_far + (up - down) * s for so_far, s in zip(slope, signs, strict=True)]
            wins += [won, won_too]
        skill = nudged(skill, [arguments.step * each / arguments.pairs for each in slope])
        print(f"Round {number} won {fmean(wins):.1%}: {weights(skill)}", flush=True)


if __name__ == "__main__":
    main()
