"""Fit the cooperative computer's weights to self-play, by an evolution strategy.

    python -m benchmarks.skill pandemic --players 4 4 2 --epidemics 4 5 6
    python -m benchmarks.skill iberia --scatter 1   # from weights that are far off

Each deal is played twice, with every weight nudged one way and then the other. The weights move
towards whichever did better. At the end it prints them, to be copied into the game's `skill.py`,
and tries them against today's on fresh deals.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from importlib import import_module
from itertools import accumulate, islice, pairwise
from math import exp
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from engines import Game, load_game, play_out
from engines.contagion.computer.skill import Breadth, Skill

_NUDGE = 0.25
"""On a logarithmic scale; for a share, on that of its odds."""
_A_CURE = 0.2
"""What each cure adds to a game's score, so that lost games can be told apart too."""
_SHARES = ("fade", "delay", "reach", "offer", "pull", "guard", "respite")


class Deal(NamedTuple):
    players: int
    epidemics: int
    seed: int


class Outcome(NamedTuple):
    won: bool
    score: float


def weights(skill: Skill) -> dict[str, Any]:
    """Without the settings of the search, which are whole numbers."""
    return {name: each for name, each in asdict(skill).items() if type(each) in (float, tuple)}


def count_weights(skill: Skill) -> int:
    return sum(len(each) if isinstance(each, tuple) else 1 for each in weights(skill).values())


def nudged(skill: Skill, nudges: Sequence[float]) -> Skill:
    """`nudges` must be at least as many as the weights."""
    by = iter(nudges)
    changed: dict[str, Any] = {}
    for name, value in weights(skill).items():
        if isinstance(value, tuple):  # A table moves by its steps, so that it keeps its shape.
            steps = [value[0], *(after - before for before, after in pairwise(value))]
            changed[name] = (*accumulate(step * exp(next(by)) for step in steps),)
        elif name.endswith(_SHARES):
            odds = value / (1 - value) * exp(next(by))
            changed[name] = odds / (1 + odds)
        else:
            changed[name] = value * exp(next(by))
    return replace(skill, **changed)


def rounded(weight: Any) -> Any:
    return (*map(rounded, weight),) if isinstance(weight, tuple) else float(f"{weight:.4g}")


def play(game: Game[Any], skill: Skill, deal: Deal) -> Outcome:
    import_module(f"engines.{game.id}.computer.skill").SKILLS["strong"] = skill
    opening = game.begin(deal.players, {"epidemics": deal.epidemics, "open_hands": True}, deal.seed)
    *_, (_, (state, _)) = play_out(game, opening, ["strong"] * deal.players, Random(deal.seed))
    won = bool(state.result and state.result.winners)
    return Outcome(won, won + _A_CURE * len(state.view(None).cured))


def climb(
    start: Skill,
    score: Callable[[Skill, Deal], float],
    rounds: Sequence[Sequence[Deal]],
    step: float,
    random: Random,
) -> Skill:
    """A round's own result is noisy, so this gives the mean of the last third."""
    path = [[0.0] * count_weights(start)]
    for number, deals in enumerate(rounds, 1):
        skill, place, scores = nudged(start, path[-1]), path[-1], []
        for deal in deals:
            signs = [random.choice((-1, 1)) for _ in place]
            up, down = (
                score(nudged(skill, [way * sign for sign in signs]), deal)
                for way in (_NUDGE, -_NUDGE)
            )
            stride = step * (up - down) / len(deals)
            place = [so_far + stride * sign for so_far, sign in zip(place, signs, strict=True)]
            scores += [up, down]
        path.append(place)
        print(f"Round {number} scored {fmean(scores):.3f}", flush=True)
    return nudged(start, [*map(fmean, zip(*path[len(path) * 2 // 3 :], strict=True))])


def dealt(players: Sequence[int], epidemics: Sequence[int], random: Random) -> Iterator[Deal]:
    while True:
        yield Deal(random.choice(players), random.choice(epidemics), random.getrandbits(128))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("pandemic", "iberia"))
    parser.add_argument("--players", type=int, nargs="+", default=[4])
    parser.add_argument("--epidemics", type=int, nargs="+", default=[5])
    parser.add_argument("--rounds", type=int, default=250)
    parser.add_argument("--pairs", type=int, default=100, help="of games in a round")
    parser.add_argument("--trial", type=int, default=1000, help="deals to try the result on")
    parser.add_argument("--step", type=float, default=0.9)
    parser.add_argument("--scatter", type=float, default=0, help="a standard deviation of nudges")
    parser.add_argument("--beam", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, random = load_game(arguments.game), Random(arguments.seed)
    strong = import_module(f"engines.{game.id}.computer.skill").SKILLS["strong"]
    # The judge plays alone. The network is fitted afterwards, on these weights.
    today = replace(strong, breadth=Breadth(arguments.beam, shortlist=1), followed=1)
    start = nudged(today, [random.gauss(0, arguments.scatter) for _ in range(count_weights(today))])
    deals = dealt(arguments.players, arguments.epidemics, random)
    rounds = [[*islice(deals, arguments.pairs)] for _ in range(arguments.rounds)]
    fitted = climb(start, lambda *each: play(game, *each).score, rounds, arguments.step, random)
    print(*(f"{name}={rounded(each)}," for name, each in weights(fitted).items()), sep="\n")
    trial = [*islice(deals, arguments.trial)]
    rivals = {"Fitted": fitted, "Today's": today}
    for name, skill in (rivals | ({"Scattered": start} if arguments.scatter else {})).items():
        won = sum(play(game, skill, deal).won for deal in trial)
        print(f"{name} weights won {won} of {len(trial)}", flush=True)


if __name__ == "__main__":
    main()
